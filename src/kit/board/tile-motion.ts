/** How tiles get from one snapshot of the chart to the next. Only transform and opacity move. */
import { columnOf, rowOf, SIZE, type Cell, type Move } from '../../engine/board';
import type { ClearedEvent } from '../../engine/events';
import type { Motion } from '../animation/animate';
import { EASE_IN, EASE_OUT, type Curve } from '../animation/easing';
import type { Timing } from '../animation/timing';

/** A distance in cells, across and down. */
export type Offset = readonly [across: number, down: number];

export const NO_OFFSET: Offset = [0, 0];

/** A tile travels, and its drawing swells or shrinks. Each can start while the other still runs. */
export interface TileMotion extends Motion {
  readonly part: 'tile' | 'drawing';
}

export function transformAt(cell: Cell, [across, down] = NO_OFFSET, scale = '1'): string {
  const [x, y] = [columnOf(cell) + across, rowOf(cell) + down];
  return `translate(${x * 100}%, ${y * 100}%) scale(${scale})`;
}

export function offsetOf({ from, to }: Move, share = 1): Offset {
  return [(columnOf(to) - columnOf(from)) * share, (rowOf(to) - rowOf(from)) * share];
}

const OVERSHOOT: Curve = [0.3, 0.6, 0.4, 1.35];
const ACCELERATE = 'cubic-bezier(0.4, 0, 0.9, 0.6)';

export function slide(move: Move, start: Offset, duration: number): TileMotion {
  return {
    keyframes: [{ transform: transformAt(move.from, start) }, { transform: transformAt(move.to) }],
    part: 'tile',
    duration,
    curve: OVERSHOOT,
  };
}

export function thereAndBack(move: Move, start: Offset, timing: Timing): TileMotion {
  return {
    keyframes: [
      { transform: transformAt(move.from, start), easing: 'ease-out' },
      { transform: transformAt(move.from, offsetOf(move, 0.92)), offset: 0.42, easing: 'ease-in' },
      { transform: transformAt(move.from, offsetOf(move, -0.08)), offset: 0.84 },
      { transform: transformAt(move.from) },
    ],
    part: 'tile',
    duration: timing.bounce,
  };
}

/** A fall takes longer from higher, as a real one does, and each column lands a moment apart. */
export function drop(cell: Cell, rows: number, longest: number): TileMotion {
  const lag = ((columnOf(cell) * 3) % SIZE) * 0.0125;
  const falling = longest * (0.34 + lag + 0.56 * Math.sqrt(rows / SIZE));
  // All but the longest falls have bounced by the step's end, so its frame can tidy them away.
  const duration = Math.max(longest * 0.98, falling + longest * 0.2);
  const landing = falling / duration;
  return {
    part: 'tile',
    keyframes: [
      { transform: transformAt(cell, [0, -rows]), easing: ACCELERATE },
      {
        transform: transformAt(cell, [0, 0.05], '1.05, 0.92'),
        offset: landing,
        easing: 'ease-out',
      },
      { transform: transformAt(cell, [0, -0.09]), easing: 'ease-in' },
      { transform: transformAt(cell) },
    ],
    duration,
  };
}

export function popIn(delay: number, duration: number): TileMotion {
  const keyframes = [
    { transform: 'scale(0)' },
    { transform: 'scale(1.3)', offset: 0.6 },
    { transform: 'scale(1)' },
  ];
  return { part: 'drawing', keyframes, delay, duration, curve: EASE_OUT };
}

/** Every tile swirls in towards the middle and out to its new place. */
export function swirl(move: Move, timing: Timing): TileMotion {
  const middle = (SIZE - 1) / 2;
  const [x, y] = [columnOf(move.from) - middle, rowOf(move.from) - middle];
  const inwards: Offset = [-x - y * 0.45, -y + x * 0.45];
  return {
    keyframes: [
      { transform: transformAt(move.from), easing: 'ease-in-out' },
      { transform: transformAt(move.from, inwards, '0.6'), easing: 'ease-in-out' },
      { transform: transformAt(move.to) },
    ],
    part: 'tile',
    duration: timing.shuffle,
  };
}

/** From 0 for a matched tile to 1 for one at the far edge of a blast, so a blast spreads outwards. */
function distanceFromCause(cell: Cell, { matches, blasts }: ClearedEvent): number {
  if (matches.some(({ runs }) => runs.some((run) => run.cells.includes(cell)))) return 0;
  const blast = blasts.find(({ cells }) => cells.includes(cell));
  if (!blast) return 0;
  return Math.min(1, Math.hypot(...offsetOf({ from: blast.origin, to: cell })) / 5);
}

/** A cleared tile gathers into the special that it made, and an idol drops out. Others swell and shrink. */
export function vanish(cell: Cell, cleared: ClearedEvent, timing: Timing): TileMotion {
  const special = cleared.made.find(({ from }) => from.includes(cell));
  const dropsOut = cleared.tiles[cleared.cells.indexOf(cell)].kind === 'idol';
  const [across, down] = offsetOf({ from: cell, to: special?.cell ?? cell + SIZE });
  const gathered = `translate(${across * 12.5}cqw, ${down * 12.5}cqw)`;
  const keyframes =
    special || dropsOut
      ? [
          { transform: 'translate(0, 0) scale(1)' },
          { transform: `${gathered} scale(0.5)`, offset: 0.99 },
          { transform: `${gathered} scale(0)` },
        ]
      : [1, 1.22, 0.6, 0].map((scale) => ({ transform: `scale(${scale})` }));
  const delay = distanceFromCause(cell, cleared) * timing.clear * 0.6;
  return { part: 'drawing', keyframes, delay, duration: timing.clear, curve: EASE_IN };
}
