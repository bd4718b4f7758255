import { columnOf, rowOf, SIZE } from '../../engine/board';
import type { ClearedEvent } from '../../engine/events';
import { fleeting, type Motion } from '../animation/animate';

/** What a clear was worth, and where it was, in percentages of the board. */
export interface Gain {
  readonly points: number;
  readonly bonus: number;
  readonly x: number;
  readonly y: number;
}

/** It is for reading, so the motion speed does not shorten it. */
export const FLOAT: Motion = {
  keyframes: fleeting([
    { transform: 'translateY(0) scale(0.5)', easing: 'ease-out' },
    { transform: 'translateY(-10%) scale(1.1)', offset: 0.15, easing: 'ease-out' },
    { opacity: 1, offset: 0.7, easing: 'ease-out' },
    { transform: 'translateY(-10cqw) scale(1)', opacity: 0 },
  ]),
  duration: 1000,
};

function middleOf(lines: readonly number[]): number {
  const mean = lines.reduce((sum, line) => sum + line, 0) / lines.length;
  return Math.min(88, Math.max(12, ((mean + 0.5) / SIZE) * 100));
}

export function gainOf(event: ClearedEvent, scored: boolean): Gain | null {
  const { points, bonus } = event;
  if ((scored ? points : bonus) <= 0) return null;
  const cells = event.matches[0]?.runs[0].cells ?? event.cells.slice(0, 1);
  return { points, bonus, x: middleOf(cells.map(columnOf)), y: middleOf(cells.map(rowOf)) };
}
