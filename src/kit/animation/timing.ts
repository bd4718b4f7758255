import type { TurnDelay } from '../../../machines/turn';
import type { TurnContext } from '../../../machines/turn-context';
import { hasClear } from '../../engine/turn';
import type { MotionSpeed } from '../../platform/profile/settings';

/**
 * Milliseconds that the picture of each of the turn's steps lasts. The chart's delays and the
 * animations both come from this table, so they cannot drift apart. Falling, rewarding and refilling
 * are one picture, which has all of their time.
 */
const NORMAL = {
  swap: 140,
  bounce: 300,
  act: 420,
  buildUp: 1100,
  clear: 170,
  fall: 0,
  reward: 0,
  refill: 270,
  respond: 620,
  /** The terrain's own response, which follows most moves. */
  stir: 250,
  /** A response that the mode calls its finale. */
  finale: 1700,
  shuffle: 700,
  /** How long before its picture a step of a cascade is taken, so that a slow phone is ready. */
  clearLead: 90,
  /** A fall moves many more tiles than a clear. */
  fallLead: 140,
};

export type Timing = Readonly<typeof NORMAL>;

export const SPEED_FACTORS: Readonly<Record<MotionSpeed, number>> = {
  normal: 1,
  fast: 0.55,
  instant: 0,
};
const HURRY_FACTOR = 0.45;

/** The share of its usual time that a turn takes. To hurry a celebration is to skip it. */
export function paceOf({ hurried, mode, game }: TurnContext): number {
  if (!hurried) return 1;
  return mode.isCelebrating?.(game) ? 0 : HURRY_FACTOR;
}

export function timingFor(speed: MotionSpeed, pace = 1): Timing {
  const factor = SPEED_FACTORS[speed] * pace;
  const timing = { ...NORMAL };
  for (const name of Object.keys(NORMAL) as (keyof Timing)[])
    timing[name] = Math.round(NORMAL[name] * factor);
  return timing;
}

/** The chart gains its lead in the delays before a clear and a fall, and gives it back in the last. */
export function delayOf(name: TurnDelay, speed: MotionSpeed, turn: TurnContext): number {
  if (name === 'respond' && turn.mode.isFinale?.(turn.events)) return timingFor(speed).finale;
  const picture = name === 'respond' && turn.game.terrain ? 'stir' : name;
  const { clearLead, fallLead, [picture]: length } = timingFor(speed, paceOf(turn));
  if (name === 'fall' || name === 'reward') return length;
  if (name === 'clear') return length + clearLead - fallLead;
  return length + (name === 'refill' ? fallLead : 0) - (hasClear(turn.game) ? clearLead : 0);
}
