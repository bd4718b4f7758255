/** What is collected flies from its cell to its goal. Places are in pixels. */
import { columnOf, rowOf, SIZE, type Cell } from '../../../../engine/board';
import { fleeting, type Motion } from '../../../../kit/animation/animate';
import type { Timing } from '../../../../kit/animation/timing';
import type { Goal } from '../../rules/level';

export interface Flight {
  readonly goal: Goal;
  readonly size: number;
  readonly motion: Motion;
}

const MOST_AT_ONCE = 6;
/** In cells. The others stay small, to leave what breaks under them in sight. */
const SWELLS: Partial<Record<Goal['type'], number>> = { gems: 0.8, make: 1, setOff: 1, idol: 1.35 };

/** When the first of a step's flights lands. */
export const landingIn = ({ clear, act }: Timing): number => clear + act * 1.2;

export function flightsTo(
  goal: Goal,
  cells: readonly Cell[],
  [board, target]: readonly [DOMRect, DOMRect],
  timing: Timing,
): Flight[] {
  const size = board.width / SIZE;
  const [endX, endY] = [
    target.x + (target.width - size) / 2,
    target.y + (target.height - size) / 2,
  ];
  const stride = Math.ceil(cells.length / MOST_AT_ONCE);
  // An idol has dropped out of the board by the time that it sets off.
  const dropped = goal.type === 'idol' ? 1 : 0;
  const swell = SWELLS[goal.type] ?? 0.5;
  return cells
    .filter((_, index) => index % stride === 0)
    .map((cell, order) => {
      const [x, y] = [board.x + columnOf(cell) * size, board.y + (rowOf(cell) + dropped) * size];
      const swing = Math.sign(x - endX) * size * 0.3;
      const keyframes = fleeting([
        { transform: `translate(${x}px, ${y}px) scale(${swell / 2})`, easing: 'ease-out' },
        {
          transform: `translate(${x + swing}px, ${y + size * 0.2}px) scale(${swell})`,
          offset: 0.3,
          easing: 'cubic-bezier(0.5, 0, 0.8, 0.7)',
        },
        { transform: `translate(${endX}px, ${endY}px) scale(${(0.8 * target.width) / size})` },
      ]);
      const delay = timing.clear * (1 + order * 0.2);
      return { goal, size, motion: { keyframes, delay, duration: timing.act * 1.2 } };
    });
}
