/** What belongs to the cells, whatever tiles pass over them. A game on the plain square has none. */
import { COLUMNS, neighboursOf, type Board, type Cell } from './board';
import type { Match } from './runs';
import type { Creation } from './specials';
import { isBreakable } from './tile';

export interface Terrain {
  /** Cells that are no part of the board. They never hold a tile. */
  readonly holes: readonly Cell[];
  /** Cells whose gem is held in place. */
  readonly chains: readonly Cell[];
  /** The layers under each of the 64 cells. */
  readonly frost: readonly number[];
  /** Where the moss will grow next. */
  readonly marked: Cell | null;
}

/** What a clear did to the terrain. */
export interface Wear {
  /** Each lost a layer of frost. */
  readonly thawed: readonly Cell[];
  /** Each lost its chain. */
  readonly freed: readonly Cell[];
}

export const isHole = (terrain: Terrain | undefined, cell: Cell): boolean =>
  terrain !== undefined && terrain.holes.includes(cell);

/** Whether falling tiles pass behind a cell. */
export function isFixed(board: Board, terrain: Terrain | undefined, cell: Cell): boolean {
  if (terrain === undefined) return false;
  return isHole(terrain, cell) || terrain.chains.includes(cell) || board[cell]?.kind === 'moss';
}

/** The idols that stand at the foot of their columns. */
export function idolsLeaving(board: Board, terrain: Terrain): Cell[] {
  return COLUMNS.flatMap((column) => {
    const foot = column.findLast((cell) => !isHole(terrain, cell));
    return foot !== undefined && board[foot]?.kind === 'idol' ? foot : [];
  });
}

/**
 * Which cells a clear empties, given those that it reached. A chain breaks in place of its gem,
 * unless a new special needs the cell.
 */
export function clearOnTerrain(
  board: Board,
  terrain: Terrain,
  reached: readonly Cell[],
  matches: readonly Match[],
  made: readonly Creation[],
): { cells: Cell[]; wear: Wear } {
  const freed = reached.filter((cell) => terrain.chains.includes(cell));
  const stays = (cell: Cell): boolean =>
    board[cell]?.kind === 'idol' ||
    (freed.includes(cell) && !made.some((special) => special.cell === cell));
  const broken = matches
    .flatMap(({ runs }) => runs.flatMap((run) => run.cells.flatMap(neighboursOf)))
    .filter((cell) => isBreakable(board[cell]));
  const struck = reached.filter((cell) => !stays(cell));
  const cells = [...new Set([...struck, ...broken, ...idolsLeaving(board, terrain)])];
  return { cells, wear: { thawed: cells.filter((cell) => terrain.frost[cell] > 0), freed } };
}

export function worn(terrain: Terrain, { thawed, freed }: Wear): Terrain {
  if (thawed.length + freed.length === 0) return terrain;
  return {
    ...terrain,
    chains: terrain.chains.filter((cell) => !freed.includes(cell)),
    frost: terrain.frost.map((layers, cell) => (thawed.includes(cell) ? layers - 1 : layers)),
  };
}
