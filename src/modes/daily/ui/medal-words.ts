/** What is said of medals. Each has its own messages, since its name may have to agree with them. */
import { msg, type Message } from '../../../engine/message';
import { t } from '../../../platform/language/t';
import { nextMedal, topPercent, type Field, type Medal } from '../medals';

interface MedalWords {
  readonly name: Message;
  readonly headline: Message;
  /** In a list of facts. */
  readonly medal: Message;
  readonly reached: Message;
  /** An attempt that does not count wins no medal, though its score may be worth one. */
  readonly worth: Message;
  readonly toGo: Message<{ points: number }>;
}

export const MEDAL_WORDS: Readonly<Record<Medal, MedalWords>> = {
  bronze: {
    name: msg('Bronze', 'medal'),
    headline: msg('Bronze Medal', 'headline'),
    medal: msg('Bronze medal'),
    reached: msg('Bronze reached'),
    worth: msg('Worth Bronze', 'a score that is high enough for the medal, but does not count'),
    toGo: msg('{points, plural, one {# point} other {# points}} to Bronze'),
  },
  silver: {
    name: msg('Silver', 'medal'),
    headline: msg('Silver Medal', 'headline'),
    medal: msg('Silver medal'),
    reached: msg('Silver reached'),
    worth: msg('Worth Silver', 'a score that is high enough for the medal, but does not count'),
    toGo: msg('{points, plural, one {# point} other {# points}} to Silver'),
  },
  gold: {
    name: msg('Gold', 'medal'),
    headline: msg('Gold Medal', 'headline'),
    medal: msg('Gold medal'),
    reached: msg('Gold reached'),
    worth: msg('Worth Gold', 'a score that is high enough for the medal, but does not count'),
    toGo: msg('{points, plural, one {# point} other {# points}} to Gold'),
  },
};

export const pointsInWords = (points: number): string =>
  t('{points, plural, one {# point} other {# points}}', { points });

/** Below Bronze it gives the gap, because "Top 97%" would read as praise. */
export function describeStanding(field: Field, score: number): string {
  const next = nextMedal(field, score);
  return next?.medal === 'bronze'
    ? t('{points, plural, one {# point} other {# points}} short of Bronze', {
        points: next.score - score,
      })
    : t('Top {percent, number}% of computer players', { percent: topPercent(field, score) });
}
