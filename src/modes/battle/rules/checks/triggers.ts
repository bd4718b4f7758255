/** The triggers of relics, statuses, traits and depths, and the feats that hear the same moments. */
import { quote } from '../../../../engine/input-error';
import { mayClear } from '../board-effects';
import type { Content, Depth, Feat, Listener, Relic, Status } from '../definitions';
import { BOARD_MOMENTS, PASSIVE_MOMENTS, type MomentName, type Trigger } from '../language';
import { triggersOf } from '../listeners';
import { conditionProblems, hasAmount } from './conditions';
import { effectProblems, feedsItself, type Place, type Side } from './effects';
import { problemIf } from './problems';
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

function counterProblems({ on, counter }: Trigger): string[] {
  if (!counter) return [];
  if (on === 'pickUp' || isAmong(on, PASSIVE_MOMENTS)) {
    return [`has a counter on ${quote(on)}, which cannot be counted`];
  }
  return 'every' in counter
    ? problemIf(counter.every < 2, 'has a counter that needs to count to 2 or more')
    : problemIf(counter.perFight < 1, 'has a counter that never lets it fire');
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

function triggerProblems(content: Content, trigger: Trigger, bearer: Bearer): string[] {
  const { on, effects } = trigger;
  const isHeard = on === 'pickUp' ? bearer.isRelic : !isAmong(on, NEVER_HEARD[bearer.side]);
  const place = {
    ...bearer,
    kind: kindOf(on),
    hasAmount: hasAmount(on),
    isInRound: isAmong(on, IN_ROUND),
  };
  const wounds = effects.some(({ type }) => type === 'wound');
  return [
    ...problemIf(!isHeard, `waits for ${quote(on)}, which its bearer never hears`),
    ...problemIf(effects.length === 0, 'has a trigger with no effects'),
    ...problemIf(canLoop(trigger), `could set itself off without end on ${quote(on)}`),
    ...problemIf(spoilsSwap(trigger, bearer.side), 'changes the board in the middle of a swap'),
    ...problemIf(on === 'pickUp' && wounds, 'could kill the hero as it is taken'),
    ...conditionProblems(content, on, trigger.if, place),
    ...counterProblems(trigger),
    ...effectProblems(content, effects, place),
  ];
}

export function listenerProblems(content: Content, listener: Listener, bearer: Bearer): string[] {
  const triggers = triggersOf(listener);
  return [
    ...problemIf(listener.triggers.length === 0, 'has no triggers'),
    ...problemIf(
      triggers.filter(({ counter }) => counter).length > 1,
      'has two counters, which would share one count',
    ),
    ...triggers.flatMap((trigger) => triggerProblems(content, trigger, bearer)),
  ];
}

export function relicProblems(content: Content, relic: Relic): string[] {
  return [
    ...problemIf(relic.price?.length === 0, 'has a price with nothing in it'),
    ...listenerProblems(content, relic, { side: 'hero', isRelic: true }),
  ];
}

export function statusProblems(content: Content, status: Status): string[] {
  return bearersOf(content, status.id).flatMap((side) =>
    listenerProblems(content, status, { side, isStatus: true, chants: side === 'enemy' }),
  );
}

export function depthProblems(content: Content, depth: Depth): string[] {
  const side = depth.bearer === 'hero' ? 'hero' : 'enemy';
  return listenerProblems(content, depth, { side, chants: side === 'enemy' });
}

export function featProblems(content: Content, { on, if: condition }: Feat): string[] {
  return conditionProblems(content, on, condition, {
    side: 'hero',
    kind: 'trigger',
    hasAmount: hasAmount(on),
  });
}
