/** What the player is told of a game in progress, before choosing whether it ends. */
import type { SavedGame } from '../../machines/app-context';
import type { Day } from '../engine/calendar';
import { counted } from '../engine/words';
import { definitionOf, type Question } from '../kit/define-mode';
import { formatNumber } from '../platform/language/format';
import { t } from '../platform/language/t';
import type { Profile } from '../platform/profile/profile';

export function nameOf(saved: SavedGame): string {
  const { name, replacing } = definitionOf(saved.game.mode);
  return (
    replacing?.name(saved) ??
    `${t(name)} ${saved.origin.challenge === undefined ? 'game' : 'challenge'}`
  );
}

/** "12 moves, 1,340 points". */
export function progressOf({ game }: SavedGame): string {
  const moves = counted(game.moves, 'move');
  return definitionOf(game.mode).isScored ? `${moves}, ${formatNumber(game.score)} points` : moves;
}

export function askToReplace(saved: SavedGame, profile: Profile, today: Day): Required<Question> {
  const { mode, moves, score } = saved.game;
  const { replacing } = definitionOf(mode);
  const reached = moves > 0 ? `, ${counted(moves, 'move')} in` : '';
  const loss = replacing?.loss ?? `it ends with the ${formatNumber(score)} points that it has now`;
  return {
    title: 'Replace your game?',
    text: `Your ${nameOf(saved)} is still in progress${reached}. If you replace it, ${loss}.`,
    ...replacing?.ask?.(saved, profile, today),
  };
}
