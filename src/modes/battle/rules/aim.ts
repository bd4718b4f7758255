/** Where on the board an ability can be aimed, and what an aim covers. */
import { CELLS, cellsAround, cellsOfColour, columnOf, COLUMNS } from '../../../engine/board';
import { isCell, rowOf, ROWS, type Board, type Cell } from '../../../engine/board';
import type { Ability, AimShape } from './definitions';
import type { AimRefusal } from './refusal-codes';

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
export function aimRefusal(
  board: Board,
  ability: Ability,
  cell: Cell | undefined,
): AimRefusal | null {
  const { id, aim, effects } = ability;
  if (!aim) return cell === undefined ? null : { type: 'takesNoAim', ability: id };
  if (cell === undefined) return { type: 'needsAim', ability: id, shape: aim };
  const tile = isCell(cell) ? board[cell] : null;
  if (!tile) return { type: 'aimOffBoard' };
  // A line or a square is not spoilt by the one tile that stands for it.
  if (aim !== 'cell' && aim !== 'colour') return null;
  for (const effect of effects) {
    if (effect.type === 'plant' && aim === 'cell' && tile.kind !== 'plain') {
      return { type: 'needsPlainGem', ability: id, cell };
    }
    if (effect.type !== 'convert') continue;
    if (tile.colour === null) return { type: 'aimHasNoColour', cell };
    if (tile.colour === effect.to) return { type: 'alreadyThatColour', colour: effect.to };
  }
  const lacksColour = aim === 'colour' && tile.colour === null;
  return lacksColour ? { type: 'aimHasNoColour', cell } : null;
}

/** One cell for each different way of aiming it. */
export function aimsOf(board: Board, ability: Ability): Cell[] {
  const { aim } = ability;
  if (!aim) return [];
  const allowed = CELLS.filter((cell) => aimRefusal(board, ability, cell) === null);
  if (aim === 'cell' || aim === 'square') return allowed;
  return allowed.filter((cell) => cellsAimedAt(board, aim, cell)[0] === cell);
}
