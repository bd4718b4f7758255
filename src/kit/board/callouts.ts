import { columnOf, rowOf, SIZE } from '../../engine/board';
import type { GameEvent } from '../../engine/events';
import type { Face } from '../../engine/tile';
import { t } from '../../platform/language/t';
import { fleeting, type Motion } from '../animation/animate';
import { FIRST_PRAISED_CHAIN } from './praise';

/**
 * Text over the board. Positions are percentages of the board. `text` is asked as it is drawn, so
 * that it follows the language.
 */
export type Callout =
  | { kind: 'points'; points: number; bonus: number; x: number; y: number }
  | { kind: 'chain'; chain: number; reward: Face | null; y: number }
  | { kind: 'news'; text: () => string }
  | { kind: 'note'; text: () => string };

/** Milliseconds on screen. These are for reading, so the motion speed does not shorten them. */
export const CALLOUT_LIFE: Readonly<Record<Callout['kind'], number>> = {
  points: 1000,
  chain: 1200,
  news: 1800,
  note: 1600,
};

const FLOAT = fleeting([
  { transform: 'translateY(0) scale(0.5)', easing: 'ease-out' },
  { transform: 'translateY(-10%) scale(1.1)', offset: 0.15, easing: 'ease-out' },
  { opacity: 1, offset: 0.7, easing: 'ease-out' },
  { transform: 'translateY(-10cqw) scale(1)', opacity: 0 },
]);

const APPEAR: Keyframe[] = [
  { transform: 'scale(0.7)', opacity: 0, easing: 'ease' },
  { transform: 'scale(1)', opacity: 1, offset: 0.08 },
  { opacity: 1, offset: 0.8, easing: 'ease' },
  { transform: 'scale(1)', opacity: 0 },
];

export const motionOf = ({ kind }: Callout): Motion => ({
  keyframes: kind === 'points' ? FLOAT : APPEAR,
  duration: CALLOUT_LIFE[kind],
});

function middleOf(lines: readonly number[]): number {
  const mean = lines.reduce((sum, line) => sum + line, 0) / lines.length;
  return Math.min(88, Math.max(12, ((mean + 0.5) / SIZE) * 100));
}

export function calloutsFor(event: GameEvent, scored: boolean): Callout[] {
  switch (event.type) {
    case 'cleared': {
      const { points, bonus, chain } = event;
      const cells = event.matches[0]?.runs[0].cells ?? event.cells.slice(0, 1);
      const [x, y] = [middleOf(cells.map(columnOf)), middleOf(cells.map(rowOf))];
      const callouts: Callout[] = [];
      if ((scored ? points : bonus) > 0) callouts.push({ kind: 'points', points, bonus, x, y });
      // The word goes to the other half of the board, so that it hides neither match nor points.
      if (chain >= FIRST_PRAISED_CHAIN) {
        callouts.push({ kind: 'chain', chain, reward: null, y: y < 50 ? 66 : 9 });
      }
      return callouts;
    }
    case 'levelled':
      return scored
        ? [{ kind: 'news', text: () => t('Level {level, number}', { level: event.level }) }]
        : [];
    case 'shuffled':
      return [{ kind: 'note', text: () => t('No possible swaps: shuffling') }];
    case 'timeAdded':
      return [
        {
          kind: 'note',
          text: () => t('+{seconds, number} s', { seconds: event.milliseconds / 1000 }),
        },
      ];
    default:
      return [];
  }
}
