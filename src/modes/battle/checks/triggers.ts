/** The triggers of relics, statuses, traits and depths, and the feats that hear the same moments. */
import { quote } from '../../../engine/input-error';
import { mayClear } from '../rules/board-effects';
import type { Content, Depth, Feat, Listener, Relic, Status } from '../rules/definitions';
import { BOARD_MOMENTS, PASSIVE_MOMENTS, type MomentName, type Trigger } from '../rules/language';
import { triggersOf } from '../rules/listeners';
import { conditionProblems, hasAmount } from './conditions';
import { effectProblems, feedsItself, type Place, type Side } from './effects';
import type { Problems } from './problems';
import { bearersOf } from './uses';

type Bearer = Pick<Place, 'side' | 'isStatus' | 'chants'> & { readonly isRelic?: boolean };
type Moments = readonly MomentName[];

const isAmong = (on: MomentName, moments: Moments): boolean => moments.includes(on);

const NEVER_HEARD: Readonly<Record<Side, Moments>> = { hero: ['fall', 'allyTaking'], enemy: [] };
const IN_ROUND: Moments = ['turnEnd', 'struck', 'hurt', 'enemyFall'];

function kindOf(on: MomentName): Place['kind'] {
  if (on === 'always') return 'always';
  if (on === 'pickUp') return 'calm';
  return isAmong(on, PASSIVE_MOMENTS) ? 'hit' : 'trigger';
}

function* counterProblems({ on, counter }: Trigger): Problems {
  if (!counter) return;
  if (on === 'pickUp' || isAmong(on, PASSIVE_MOMENTS)) {
    return yield `has a counter on ${quote(on)}, which cannot be counted`;
  }
  if ('every' in counter && counter.every < 2)
    yield 'has a counter that needs to count to 2 or more';
  if ('perFight' in counter && counter.perFight < 1) yield 'has a counter that never lets it fire';
}

/** Whether its effects can bring its own moment round again, with no limit to stop them. */
function canLoop({ on, counter, effects }: Trigger): boolean {
  if (counter && 'perFight' in counter) return false;
  if (on === 'hurt') return effects.some(({ type }) => type === 'damage' || type === 'wound');
  if (on === 'cast') return !counter && feedsItself(effects);
  return isAmong(on, BOARD_MOMENTS) && effects.some(mayClear);
}

/** The hero's turn ends as the swap is made, and before it has cleared anything. */
const spoilsSwap = ({ on, effects }: Trigger, side: Side): boolean =>
  side === 'hero' &&
  on === 'turnEnd' &&
  effects.some(({ type }) => type === 'blast' || type === 'plant');

function* triggerProblems(content: Content, trigger: Trigger, bearer: Bearer): Problems {
  const { on, effects } = trigger;
  const isHeard = on === 'pickUp' ? bearer.isRelic : !isAmong(on, NEVER_HEARD[bearer.side]);
  const wounds = effects.some(({ type }) => type === 'wound');
  if (!isHeard) yield `waits for ${quote(on)}, which its bearer never hears`;
  if (effects.length === 0) yield 'has a trigger with no effects';
  if (canLoop(trigger)) yield `could set itself off without end on ${quote(on)}`;
  if (spoilsSwap(trigger, bearer.side)) yield 'changes the board in the middle of a swap';
  if (on === 'pickUp' && wounds) yield 'could kill the hero as it is taken';

  const isInRound = isAmong(on, IN_ROUND);
  const place = { ...bearer, kind: kindOf(on), hasAmount: hasAmount(on), isInRound };
  yield* conditionProblems(content, trigger, place);
  yield* counterProblems(trigger);
  yield* effectProblems(content, effects, place);
}

export function* listenerProblems(content: Content, listener: Listener, bearer: Bearer): Problems {
  const triggers = triggersOf(listener);
  const counted = triggers.filter(({ counter }) => counter);
  if (listener.triggers.length === 0) yield 'has no triggers';
  if (counted.length > 1) yield 'has two counters, which would share one count';
  for (const trigger of triggers) yield* triggerProblems(content, trigger, bearer);
}

export function* relicProblems(content: Content, relic: Relic): Problems {
  if (relic.price?.length === 0) yield 'has a price with nothing in it';
  yield* listenerProblems(content, relic, { side: 'hero', isRelic: true });
}

export function* statusProblems(content: Content, status: Status): Problems {
  for (const side of bearersOf(content, status.id)) {
    yield* listenerProblems(content, status, { side, isStatus: true, chants: side === 'enemy' });
  }
}

export function depthProblems(content: Content, depth: Depth): Problems {
  const side = depth.bearer === 'hero' ? 'hero' : 'enemy';
  return listenerProblems(content, depth, { side, chants: side === 'enemy' });
}

export function featProblems(content: Content, feat: Feat): Problems {
  const place: Place = { side: 'hero', kind: 'trigger', hasAmount: hasAmount(feat.on) };
  return conditionProblems(content, feat, place);
}
