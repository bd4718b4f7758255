import type { Rival, Uncounted } from '../../engine/journal';
import { msg, type Message } from '../../engine/message';
import { t } from '../../platform/language/t';
import { firstResultOf, type ChallengeResults } from '../../platform/profile/challenges';
import { tallyWith } from './tally';

export function nameOf({ name, uncounted }: Pick<Rival, 'name' | 'uncounted'>): string {
  return uncounted === 'own' ? t('Your link') : name || t('Your friend');
}

export function verdictOn(score: number, rival: Rival): string {
  if (rival.uncounted === 'own') return t('Your Own Challenge');
  if (score === rival.score) return t('A Tie');
  if (score > rival.score) return t('You Win!');
  return rival.name ? t('{name} Wins', { name: rival.name }) : t('Your Friend Wins');
}

const REASONS: Readonly<Record<Uncounted, Message>> = {
  own: msg('You sent this link, so it does not count in your tally.'),
  repeat: msg('Only your first result counts in your tally, and this one does not.'),
  practice: msg('Practice does not count in your tally.'),
  unfinished: msg('They stopped early, so this does not count in your tally.'),
  disowned: msg('This game did not count in their tally, so it does not count in yours.'),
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
