/** Parts of the board in words, read out on request. */
import { CELLS, columnOf, COLUMNS, rowOf, ROWS, type Cell, type Move } from '../../engine/board';
import type { Game } from '../../engine/game';
import { fall } from '../../engine/gravity';
import type { Mode } from '../../engine/mode';
import { printCell } from '../../engine/notation';
import { isHole, type Terrain } from '../../engine/terrain';
import { COLOUR_IDS, COLOURS, isObstacle, tileName, type Tile } from '../../engine/tile';
import { hasClear, movesOn, previewSwap, refillStep } from '../../engine/turn';
import { counted } from '../../engine/words';

export function contentsOf(tile: Tile | null, terrain: Terrain | undefined, cell: Cell): string {
  return tile ? tileName(tile) : isHole(terrain, cell) ? 'hole' : 'empty';
}

export const nameAt = ({ board, terrain }: Game, cell: Cell): string =>
  contentsOf(board[cell], terrain, cell);

export function rowInWords(game: Game, cell: Cell, name = nameAt): string {
  const names = ROWS[rowOf(cell)].map((each) => name(game, each));
  return `Row ${printCell(cell)[1]}, a to h: ${names.join(', ')}.`;
}

export function columnInWords(game: Game, cell: Cell, name = nameAt): string {
  const names = COLUMNS[columnOf(cell)].map((each) => name(game, each));
  return `Column ${printCell(cell)[0]}, 8 to 1: ${names.join(', ')}.`;
}

export function specialsInWords(game: Game): string {
  const isSpecial = (tile: Tile | null): boolean =>
    !!tile && tile.kind !== 'plain' && !isObstacle(tile);
  const specials = CELLS.filter((cell) => isSpecial(game.board[cell]));
  if (specials.length === 0) return 'No special tiles.';
  return `${specials.map((cell) => `${nameAt(game, cell)} on ${printCell(cell)}`).join(', ')}.`;
}

export function tilesInWords(tiles: readonly Tile[]): string {
  const colours = COLOURS.flatMap((colour) => {
    const count = tiles.filter((tile) => tile.colour === colour).length;
    return count > 0 ? `${count} ${COLOUR_IDS[colour]}` : [];
  });
  const others = tiles.filter((tile) => tile.colour === null).map((tile) => `a ${tileName(tile)}`);
  return [...colours, ...others].join(', ');
}

/** A move's first clear, which is over before any new gem can change it. */
export function moveInWords(game: Game, move: Move): string {
  const { tiles, made } = previewSwap(game, move);
  const makes = made.map(({ face }) => ` and makes the ${tileName(face)}`).join('');
  return `${printCell(move.from)} to ${printCell(move.to)} clears ${tilesInWords(tiles)}${makes}`;
}

/** An empty cell may be a hole, or on a board that is never refilled, so the rules are asked. */
const isAboutToFall = (mode: Mode, game: Game): boolean =>
  refillStep(mode, fall(game).game).game.board.some((tile, cell) => tile !== game.board[cell]);

/** What does most for the goals comes first, then the largest clears, so a listener can stop early. */
export function movesInWords<Played extends Game>(
  mode: Mode,
  game: Played,
  inWords: (game: Played, move: Move) => string = moveInWords,
): string {
  if (game.outcome !== null) return 'The game is over.';
  if (hasClear(game) || isAboutToFall(mode, game)) return 'The board is still moving.';
  const size = (move: Move): number => previewSwap(game, move).collected;
  const progress = (move: Move): number => mode.progressBy?.(game, move) ?? 0;
  const moves = movesOn(mode, game).sort((a, b) => progress(b) - progress(a) || size(b) - size(a));
  const lines = moves.map((move) => ` ${inWords(game, move)}.`);
  return `${counted(moves.length, 'legal move')}.${lines.join('')}`;
}
