/** What the player is told of a game in progress, before choosing whether it ends. */
import type { SavedGame } from '../../machines/app-context';
import type { Day } from '../engine/calendar';
import { definitionOf, type Question } from '../kit/define-mode';
import { nameOfGame } from '../kit/name-of-game';
import { formatFacts, joinSentences } from '../platform/language/format';
import { t } from '../platform/language/t';
import type { Profile } from '../platform/profile/profile';

/** "Classic, 12 moves, 1,340 points". */
export function describeSavedGame(saved: SavedGame): string {
  const { mode, moves, score } = saved.game;
  const facts = [nameOfGame(saved), t('{moves, plural, one {# move} other {# moves}}', { moves })];
  const points = t('{score, plural, one {# point} other {# points}}', { score });
  return formatFacts(definitionOf(mode).isScored ? [...facts, points] : facts);
}

function usualWarning({ game: { mode: id, moves, score }, origin }: SavedGame): string {
  const mode = definitionOf(id).name;
  return joinSentences([
    origin.challenge === undefined
      ? t('Your {mode} game is still in progress.', { mode })
      : t('Your {mode} challenge is still in progress.', { mode }),
    moves > 0 && t('You have made {moves, plural, one {# move} other {# moves}}.', { moves }),
    t(
      'If you replace it, the game ends here with {score, plural, one {# point} other {# points}}.',
      { score },
    ),
  ]);
}

export const askToReplace = (
  saved: SavedGame,
  profile: Profile,
  today: Day,
): Required<Question> => ({
  title: t('Replace your game?'),
  text: usualWarning(saved),
  ...definitionOf(saved.game.mode).replacing?.ask(saved, profile, today),
});
