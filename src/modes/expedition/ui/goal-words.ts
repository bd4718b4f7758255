/** A level's goals in words: what is asked, and what is left. */
import { msg, type Message } from '../../../engine/message';
import { joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import type { Goal, ObstacleGoal, OrderedSpecial, Tracked } from '../rules/level';

type Counted = Message<{ count: number }>;

/** In colour order. */
const COLLECT: readonly Counted[] = [
  msg('Collect {count, plural, one {# red gem} other {# red gems}}.'),
  msg('Collect {count, plural, one {# orange gem} other {# orange gems}}.'),
  msg('Collect {count, plural, one {# yellow gem} other {# yellow gems}}.'),
  msg('Collect {count, plural, one {# green gem} other {# green gems}}.'),
  msg('Collect {count, plural, one {# cyan gem} other {# cyan gems}}.'),
  msg('Collect {count, plural, one {# blue gem} other {# blue gems}}.'),
  msg('Collect {count, plural, one {# purple gem} other {# purple gems}}.'),
];

const SPECIALS: Readonly<Record<'make' | 'setOff', Record<OrderedSpecial, Counted>>> = {
  make: {
    flame: msg('Make {count, plural, one {# Flame Gem} other {# Flame Gems}}.'),
    star: msg('Make {count, plural, one {# Star Gem} other {# Star Gems}}.'),
    hypercube: msg('Make {count, plural, one {# Hypercube} other {# Hypercubes}}.'),
    special: msg('Make {count, plural, one {# special gem} other {# special gems}}.'),
  },
  setOff: {
    flame: msg('Set off {count, plural, one {# Flame Gem} other {# Flame Gems}}.'),
    star: msg('Set off {count, plural, one {# Star Gem} other {# Star Gems}}.'),
    hypercube: msg('Set off {count, plural, one {# Hypercube} other {# Hypercubes}}.'),
    special: msg('Set off {count, plural, one {# special gem} other {# special gems}}.'),
  },
};

const CLEAR_ALL: Readonly<Record<ObstacleGoal['type'], Message>> = {
  frost: msg('Melt all the frost.'),
  rock: msg('Break every rock.'),
  chained: msg('Free every chained gem.'),
  idol: msg('Bring down every idol.'),
  moss: msg('Cut all the moss.'),
};

export function describeGoal(goal: Goal): string {
  switch (goal.type) {
    case 'gems':
      return t(COLLECT[goal.colour], { count: goal.count });
    case 'make':
    case 'setOff':
      return t(SPECIALS[goal.type][goal.kind], { count: goal.count });
    case 'chain':
      return t('Reach a combo of {count, number}.', { count: goal.count });
    default:
      return t(CLEAR_ALL[goal.type]);
  }
}

export function shortfallOf({ type, count, left }: Tracked): string {
  if (left === 0) return t(msg('Done.', 'A goal has been met'));
  return type === 'chain'
    ? t('Best so far: {best, number}.', { best: count - left })
    : t('{left, number} to go.', { left });
}

/** "Collect 15 red gems. 3 to go." */
export const statusOf = (goal: Tracked): string =>
  joinSentences([describeGoal(goal), shortfallOf(goal)]);
