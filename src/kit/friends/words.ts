import type { Rival, Uncounted } from '../../engine/journal';
import { msg, type Message } from '../../engine/message';
import { t } from '../../platform/language/t';
import { firstResultOf, type ChallengeResults } from '../../platform/profile/challenges';
import { tallyWith } from './tally';

export function nameOf({ name, uncounted }: Pick<Rival, 'name' | 'uncounted'>): string {
  return uncounted === 'own' ? t('Your link') : name || t('Your friend');
}

/** A longer one would take a second line, and it is under the crown in any case. */
const SHORT_NAME = 14;

export function verdictOn(score: number, rival: Rival): string {
  if (rival.uncounted === 'own') return t('Your Own Challenge');
  if (score === rival.score) return t('A Tie');
  if (score > rival.score) return t('You Win!');
  return rival.name && rival.name.length <= SHORT_NAME
    ? t('{name} Wins', { name: rival.name })
    : t('Your Friend Wins');
}

const REASONS: Readonly<Record<Uncounted, Message>> = {
  own: msg('Not counted in your tally: you sent this link.'),
  repeat: msg('Not counted: only your first result goes in the tally.'),
  practice: msg('Not counted in your tally: this is Practice.'),
  unfinished: msg('Not counted in your tally: they stopped early.'),
  disowned: msg('Not counted in your tally, since it was not counted in theirs.'),
};

/** Where the result leaves the two of them, or why it changes nothing. */
export function describeTally(results: ChallengeResults, rival: Rival): string | undefined {
  if (rival.uncounted) return t(REASONS[rival.uncounted]);
  const counted = firstResultOf(results, rival.id);
  const tally = counted && tallyWith(results, counted.name);
  if (!tally) return undefined;
  const { won, lost, tied } = tally;
  return t('Your tally: {won, number} won, {lost, number} lost, {tied, number} tied', {
    won,
    lost,
    tied,
  });
}
