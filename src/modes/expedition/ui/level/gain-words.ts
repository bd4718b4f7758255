/** What a move does towards a goal, as a hint foretells it and as a summary reports it. */
import { msg, type Message } from '../../../../engine/message';
import { t } from '../../../../platform/language/t';
import { countOfColour, countOfKind } from '../../../../platform/words/tiles';
import type { Goal, ObstacleGoal } from '../../rules/level';

export type GainWords = Readonly<
  Record<'gems' | 'setOff', Message<{ gems: string }>> &
    Record<ObstacleGoal['type'], Message<{ count: number }>>
>;

export const WOULD_DO: GainWords = {
  gems: msg('Collects: {gems}.'),
  setOff: msg('Sets off: {gems}.'),
  frost: msg('Melts {count, plural, one {# layer of frost} other {# layers of frost}}.'),
  rock: msg('Breaks {count, plural, one {# rock} other {# rocks}}.'),
  chained: msg('Frees {count, plural, one {# chained gem} other {# chained gems}}.'),
  idol: msg('Brings down {count, plural, one {# idol} other {# idols}}.'),
  moss: msg('Cuts {count, plural, one {# patch of moss} other {# patches of moss}}.'),
};

export const DID: GainWords = {
  gems: msg('Collected: {gems}.'),
  setOff: msg('Set off: {gems}.', 'What a move has done'),
  frost: msg('Melted {count, plural, one {# layer of frost} other {# layers of frost}}.'),
  rock: msg('Broke {count, plural, one {# rock} other {# rocks}}.'),
  chained: msg('Freed {count, plural, one {# chained gem} other {# chained gems}}.'),
  idol: msg('Brought down {count, plural, one {# idol} other {# idols}}.'),
  moss: msg('Cut away {count, plural, one {# patch of moss} other {# patches of moss}}.'),
};

/** Null for no gain, and for combos and specials made, which the board's own words tell of. */
export function gainInWords(words: GainWords, goal: Goal, count: number): string | null {
  if (count === 0) return null;
  switch (goal.type) {
    case 'chain':
    case 'make':
      return null;
    case 'gems':
      return t(words.gems, { gems: countOfColour(goal.colour, count) });
    case 'setOff': {
      const gems =
        goal.kind === 'special'
          ? t('{count, plural, one {# special gem} other {# special gems}}', { count })
          : countOfKind(goal.kind, count);
      return t(words.setOff, { gems });
    }
    default:
      return t(words[goal.type], { count });
  }
}
