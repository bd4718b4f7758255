import type { GameEvent } from '../../engine/events';
import { t } from '../../platform/language/t';
import type { Motion } from '../animation/animate';
import { LEVEL_REACHED } from './level-words';
import { FIRST_PRAISED_CHAIN } from './praise';

/** What is said beside the board. `text` is asked as it is drawn, so that it follows the language. */
export type Headline =
  { kind: 'chain'; chain: number } | { kind: 'news' | 'note'; text: () => string };

const APPEAR: Keyframe[] = [
  { transform: 'scale(0.7)', opacity: 0, easing: 'ease' },
  { transform: 'scale(1)', opacity: 1, offset: 0.08 },
  { opacity: 1, offset: 0.8, easing: 'ease' },
  { transform: 'scale(1)', opacity: 0 },
];

/** These are for reading, so the motion speed does not shorten them. */
export const HEADLINE_MOTIONS: Readonly<Record<Headline['kind'], Motion>> = {
  chain: { keyframes: APPEAR, duration: 1200 },
  news: { keyframes: APPEAR, duration: 1600 },
  note: { keyframes: APPEAR, duration: 1600 },
};

export function headlineFor(event: GameEvent, scored: boolean): Headline | null {
  switch (event.type) {
    case 'cleared':
      return event.chain >= FIRST_PRAISED_CHAIN ? { kind: 'chain', chain: event.chain } : null;
    case 'levelled':
      return scored ? { kind: 'news', text: () => t(LEVEL_REACHED, { level: event.level }) } : null;
    case 'shuffled':
      return { kind: 'note', text: () => t('No possible swaps: shuffling') };
    default:
      return null;
  }
}
