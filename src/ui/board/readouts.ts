/** Parts of the board in words, read out on request. */
import { CELLS, columnOf, COLUMNS, rowOf, ROWS, type Cell, type Move } from '../../rules/board';
import type { Game } from '../../rules/game';
import type { Mode } from '../../rules/mode';
import { printCell } from '../../rules/notation';
import { COLOUR_NAMES, COLOURS, tileName } from '../../rules/tile';
import { hasClear, movesOn, previewSwap } from '../../rules/turn';
import { counted } from '../../rules/words';

function nameAt({ board }: Game, cell: Cell): string {
  const tile = board[cell];
  return tile ? tileName(tile) : 'empty';
}

const namesAt = (game: Game, cells: readonly Cell[]): string =>
  cells.map((cell) => nameAt(game, cell)).join(', ');

export function rowInWords(game: Game, cell: Cell): string {
  return `Row ${printCell(cell)[1]}, a to h: ${namesAt(game, ROWS[rowOf(cell)])}.`;
}

export function columnInWords(game: Game, cell: Cell): string {
  return `Column ${printCell(cell)[0]}, 8 to 1: ${namesAt(game, COLUMNS[columnOf(cell)])}.`;
}

export function specialsInWords(game: Game): string {
  const specials = CELLS.filter((cell) => (game.board[cell]?.kind ?? 'plain') !== 'plain');
  if (specials.length === 0) return 'No special tiles.';
  return `${specials.map((cell) => `${nameAt(game, cell)} on ${printCell(cell)}`).join(', ')}.`;
}

/** A move's first clear, which is over before any new gem can change it. */
export function moveInWords(game: Game, move: Move): string {
  const { tiles, made } = previewSwap(game, move);
  const colours = COLOURS.flatMap((colour) => {
    const count = tiles.filter((tile) => tile.colour === colour).length;
    return count > 0 ? `${count} ${COLOUR_NAMES[colour]}` : [];
  });
  const others = tiles.filter((tile) => tile.colour === null).map((tile) => `a ${tileName(tile)}`);
  const makes = made.map(({ face }) => ` and makes the ${tileName(face)}`).join('');
  const cleared = [...colours, ...others].join(', ');
  return `${printCell(move.from)} to ${printCell(move.to)} clears ${cleared}${makes}`;
}

/** The largest clears come first, so that a listener can stop early. */
export function movesInWords(mode: Mode, game: Game): string {
  if (game.outcome !== null) return 'The game is over.';
  if (hasClear(game) || game.board.includes(null)) return 'The board is still moving.';
  const size = (move: Move): number => previewSwap(game, move).collected;
  const moves = movesOn(mode, game).sort((a, b) => size(b) - size(a));
  const lines = moves.map((move) => ` ${moveInWords(game, move)}.`);
  return `${counted(moves.length, 'legal move')}.${lines.join('')}`;
}
