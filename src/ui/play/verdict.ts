import type { Profile } from '../../progress/profile';
import { formatNumber } from '../format';
import type { Session } from '../session/session.svelte';

function against(score: number, target: number, name: string): string {
  if (score === target) return `Level with ${name}`;
  return `${formatNumber(Math.abs(score - target))} ${score > target ? 'ahead of' : 'short of'} ${name}`;
}

/** One line on how a finished game compares with the rival, the par or the player's own best. */
export function verdictOn(session: Session, profile: Profile, par: number | null): string | null {
  const { rival, game, journal, entry } = session;
  if (rival) return against(game.score, rival.at(-1) ?? 0, 'your rival');
  if (par !== null) return against(game.score, par, 'par');
  if (!journal.origin.ranked) return entry.kept ? 'Unranked, so it sets no record' : null;
  const place = profile.topTen[game.mode]?.findIndex(({ score }) => score === game.score) ?? -1;
  if (place < 0) return null;
  return place === 0 ? 'Your best score' : `Number ${place + 1} in your top ten`;
}
