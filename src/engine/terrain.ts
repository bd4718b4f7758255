/** What belongs to the cells, whatever tiles pass over them. A game on the plain square has none. */
import { CELL_COUNT, neighboursOf, SIZE, type Board, type Cell } from './board';
import { cellsMatched, type Match } from './runs';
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
  const leaving: Cell[] = [];
  for (let bottom = CELL_COUNT - SIZE; bottom < CELL_COUNT; bottom++) {
    let foot = bottom;
    while (foot >= SIZE && board[foot] === null && isHole(terrain, foot)) foot -= SIZE;
    if (board[foot]?.kind === 'idol') leaving.push(foot);
  }
  return leaving;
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
  const cells: Cell[] = [];
  const freed: Cell[] = [];
  for (const cell of reached) {
    const isChained = terrain.chains.includes(cell);
    if (isChained) freed.push(cell);
    const stays = isChained && !made.some((special) => special.cell === cell);
    if (!stays && board[cell]?.kind !== 'idol') cells.push(cell);
  }
  for (const cell of cellsMatched(matches)) {
    for (const beside of neighboursOf(cell)) {
      if (isBreakable(board[beside]) && !cells.includes(beside)) cells.push(beside);
    }
  }
  cells.push(...idolsLeaving(board, terrain));
  return { cells, wear: { thawed: cells.filter((cell) => terrain.frost[cell] > 0), freed } };
}

export function worn(terrain: Terrain, { thawed, freed }: Wear): Terrain {
  if (thawed.length + freed.length === 0) return terrain;
  const chains = terrain.chains.filter((cell) => !freed.includes(cell));
  const frost = terrain.frost.slice();
  for (const cell of thawed) frost[cell]--;
  return { holes: terrain.holes, chains, frost, marked: terrain.marked };
}
