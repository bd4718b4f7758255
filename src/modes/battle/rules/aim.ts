/** Where on the board an ability can be aimed, and what an aim covers. */
import { CELLS, cellsAround, cellsOfColour, columnOf, COLUMNS } from '../../../engine/board';
import { isCell, rowOf, ROWS, type Board, type Cell } from '../../../engine/board';
import { printCell } from '../../../engine/notation';
import { COLOUR_IDS } from '../../../engine/tile';
import { t } from '../../../platform/language/t';
import type { Ability, AimShape } from './definitions';

export const AIM_NOUNS: Readonly<Record<AimShape, string>> = {
  cell: 'gem',
  square: 'square',
  row: 'row',
  column: 'column',
  colour: 'colour',
};

export function cellsAimedAt(board: Board, shape: AimShape, cell: Cell): readonly Cell[] {
  const colour = board[cell]?.colour ?? null;
  switch (shape) {
    case 'cell':
      return [cell];
    case 'square':
      return cellsAround(cell);
    case 'row':
      return ROWS[rowOf(cell)];
    case 'column':
      return COLUMNS[columnOf(cell)];
    case 'colour':
      return colour === null ? [] : cellsOfColour(board, colour);
  }
}

/** Why an ability cannot be aimed there, or null if it can. */
export function aimRefusal(board: Board, ability: Ability, cell: Cell | undefined): string | null {
  const { name, aim, effects } = ability;
  if (!aim) return cell === undefined ? null : `${t(name)} is not aimed at the board.`;
  if (cell === undefined) return `Choose a ${AIM_NOUNS[aim]} on the board for ${t(name)}.`;
  const tile = isCell(cell) ? board[cell] : null;
  if (!tile) return 'That cell is not on the board.';
  // A line or a square is not spoilt by the one tile that stands for it.
  if (aim !== 'cell' && aim !== 'colour') return null;
  for (const effect of effects) {
    if (effect.type === 'plant' && aim === 'cell' && tile.kind !== 'plain') {
      return `${t(name)} needs a plain gem, and ${printCell(cell)} holds a special.`;
    }
    if (effect.type !== 'convert') continue;
    if (tile.colour === null) return `The tile on ${printCell(cell)} has no colour to change.`;
    if (tile.colour === effect.to) return `That gem is already ${COLOUR_IDS[effect.to]}.`;
  }
  const lacksColour = aim === 'colour' && tile.colour === null;
  return lacksColour ? `The tile on ${printCell(cell)} has no colour.` : null;
}

/** One cell for each different way of aiming it. */
export function aimsOf(board: Board, ability: Ability): Cell[] {
  const { aim } = ability;
  if (!aim) return [];
  const allowed = CELLS.filter((cell) => aimRefusal(board, ability, cell) === null);
  if (aim === 'cell' || aim === 'square') return allowed;
  return allowed.filter((cell) => cellsAimedAt(board, aim, cell)[0] === cell);
}
