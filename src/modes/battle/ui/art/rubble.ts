import type { Piece } from '../../../../kit/art/draw';

export const RUBBLE_SCALE = 0.46;

/** How far a stone of a fallen figure moves and turns, to lie on the ground. */
export function tumbleOf(
  { centre: [x, y] }: Piece,
  index: number,
): Record<'across' | 'down' | 'degrees', number> {
  const scatter = ((index * 37) % 21) - 10;
  return { across: scatter * 2 - x * 0.3, down: 42 - y - ((index * 5) % 7), degrees: scatter * 19 };
}
