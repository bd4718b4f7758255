import { bestScore, type Profile } from '../../progress/profile';
import { counted } from '../../rules/words';
import { formatNumber } from '../format';
import type { Session } from '../session/session.svelte';

function against(score: number, target: number, name: string): string {
  if (score === target) return `Level with ${name}`;
  return `${formatNumber(Math.abs(score - target))} ${score > target ? 'ahead of' : 'short of'} ${name}`;
}

export function titleOf({ game, rival }: Session): string {
  switch (game.outcome) {
    case 'noMoves':
      return 'No Moves';
    case 'timeUp':
      return 'Time’s Up';
    case 'movesSpent':
      return rival ? 'Challenge Over' : 'Daily Complete';
    default:
      return 'Well Played';
  }
}

function againstRival({ game, entry }: Session, rival: readonly number[]): string {
  const verdict = against(game.score, rival.at(-1) ?? 0, 'your rival');
  const moves = counted(rival.length, 'move');
  if (game.moves === rival.length && game.outcome === 'movesSpent')
    return `${verdict} after ${moves} each`;
  const outlasted = game.moves > rival.length && entry.endless;
  return outlasted ? `${verdict}, who stopped after ${moves}` : verdict;
}

/** One line on how a finished game compares with the rival, the par or the player's own best. */
export function verdictOn(session: Session, profile: Profile, par: number | null): string | null {
  const { rival, game, journal, entry } = session;
  if (rival) return againstRival(session, rival);
  if (par !== null) return against(game.score, par, 'par');
  if (!journal.origin.ranked) return entry.kept ? 'Unranked, so it sets no record' : null;
  const best = bestScore(profile, game.mode);
  const place = profile.topTen[game.mode]?.findIndex(({ score }) => score === game.score) ?? -1;
  if (place < 0) return null;
  if (place > 0) return `Number ${place + 1} in your top ten`;
  // A score that was undone, or left unfinished in version 0.1, is a best with no place in the ten.
  return game.score < best ? against(game.score, best, 'your best') : 'Your best score';
}
