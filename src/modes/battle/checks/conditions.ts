/** Whether a moment can ever meet a condition. */
import { quote } from '../../../engine/input-error';
import { COLOUR_IDS } from '../../../engine/tile';
import type { Content } from '../rules/definitions';
import { DAMAGE_TYPES, POOLS, type Condition, type MomentName, type Tag } from '../rules/language';
import type { Trigger } from '../rules/language';
import { measureProblems, type Place } from './effects';
import type { Problems } from './problems';

const HIT_TAGS: readonly Tag[] = [...DAMAGE_TYPES, 'attack', 'finisher', 'gems', 'status'];

const TAGS: Partial<Record<MomentName, readonly Tag[]>> = {
  dealing: HIT_TAGS,
  taking: HIT_TAGS,
  allyTaking: HIT_TAGS,
  cast: [...POOLS, 'surge'],
  clear: ['low'],
  collect: [...COLOUR_IDS, ...POOLS],
  make: ['flame', 'star', 'hypercube'],
  setOff: ['flame', 'star', 'hypercube', 'rainbow'],
  clearReward: ['multiplier', 'wildcard', 'rainbow'],
};

export const hasAmount = (on: MomentName): boolean => on === 'clear' || on === 'collect';

function* boundProblems(content: Content, condition: Condition, place: Place): Problems {
  const { measure = 'amount', atLeast = -Infinity, atMost = Infinity } = condition;
  if (atLeast === -Infinity && atMost === Infinity) {
    if (condition.measure) yield 'has a condition with a measure but no bounds';
    return;
  }
  const startsAtOne = measure === 'amount' || measure === 'stacks' || measure === 'healthPercent';
  const least = Math.max(atLeast, startsAtOne ? 1 : 0);
  const most = Math.min(atMost, measure === 'healthPercent' ? 100 : Infinity);
  yield* measureProblems(content, measure, place);
  if (least > most) yield 'has a condition whose bounds nothing meets';
}

export function* conditionProblems(
  content: Content,
  { on, if: condition }: Pick<Trigger, 'on' | 'if'>,
  place: Place,
): Problems {
  if (!condition) return;
  if (on === 'always') return yield 'has a condition on "always", which never asks it';
  const { is } = condition;
  if (is && !TAGS[on]?.includes(is)) {
    yield `waits for ${quote(on)} to be ${quote(is)}, which it never is`;
  }
  yield* boundProblems(content, condition, place);
}
