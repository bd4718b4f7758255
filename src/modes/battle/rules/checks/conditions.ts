/** Whether a moment can ever meet a condition. */
import { quote } from '../../../../engine/input-error';
import { COLOUR_NAMES } from '../../../../engine/tile';
import type { Content } from '../definitions';
import { DAMAGE_TYPES, POOLS, type Condition, type MomentName, type Tag } from '../language';
import { measureProblems, type Place } from './effects';
import { problemIf } from './problems';

const HIT_TAGS: readonly Tag[] = [...DAMAGE_TYPES, 'attack', 'finisher', 'gems', 'status'];

const TAGS: Partial<Record<MomentName, readonly Tag[]>> = {
  dealing: HIT_TAGS,
  taking: HIT_TAGS,
  allyTaking: HIT_TAGS,
  cast: [...POOLS, 'surge'],
  clear: ['low'],
  collect: [...COLOUR_NAMES, ...POOLS],
  make: ['flame', 'star', 'hypercube'],
  setOff: ['flame', 'star', 'hypercube', 'rainbow'],
  clearReward: ['multiplier', 'wildcard', 'rainbow'],
};

export const hasAmount = (on: MomentName): boolean => on === 'clear' || on === 'collect';

function boundProblems(content: Content, condition: Condition, place: Place): string[] {
  const { measure = 'amount', atLeast = -Infinity, atMost = Infinity } = condition;
  if (atLeast === -Infinity && atMost === Infinity) {
    return problemIf(condition.measure, 'has a condition with a measure but no bounds');
  }
  const startsAtOne = measure === 'amount' || measure === 'stacks' || measure === 'healthPercent';
  const least = Math.max(atLeast, startsAtOne ? 1 : 0);
  const most = Math.min(atMost, measure === 'healthPercent' ? 100 : Infinity);
  return [
    ...measureProblems(content, measure, place),
    ...problemIf(least > most, 'has a condition whose bounds nothing meets'),
  ];
}

export function conditionProblems(
  content: Content,
  on: MomentName,
  condition: Condition | undefined,
  place: Place,
): string[] {
  if (!condition) return [];
  if (on === 'always') return ['has a condition on "always", which never asks it'];
  const { is } = condition;
  return [
    ...(is
      ? problemIf(
          !TAGS[on]?.includes(is),
          `waits for ${quote(on)} to be ${quote(is)}, which it never is`,
        )
      : []),
    ...boundProblems(content, condition, place),
  ];
}
