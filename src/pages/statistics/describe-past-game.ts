import { MODES } from '../../platform/modes';
import type { PastGame } from '../../platform/profile/past-games';
import { isDay } from '../../engine/calendar';
import { counted } from '../../engine/words';
import type { BattleResult } from '../../platform/links/link';
import { describeRun } from '../../modes/battle/ui/describe-run';
import { formatDay } from '../../platform/language/dates';

/** Null unless it is a Battle. A run that was left for a new one was given up. */
export function battleResultOf({ seed, outcome, run }: PastGame): BattleResult | null {
  if (!run) return null;
  return { ...run, seed, outcome: outcome === 'victory' ? outcome : outcome ? 'defeat' : 'gaveUp' };
}

function noteOn({ mode, outcome, ranked, isChallenge }: PastGame): string | null {
  if (outcome === null) return 'unfinished';
  if (isChallenge) return 'challenge';
  if (mode === 'daily') return ranked ? 'first attempt' : 'retry';
  return ranked ? null : 'unranked';
}

/** "30 moves, first attempt". */
export function describePastGame(game: PastGame): string {
  const result = battleResultOf(game);
  if (result) return describeRun(result) + (game.ranked ? '' : ', unranked');
  return [counted(game.moves, 'move'), noteOn(game)].filter(Boolean).join(', ');
}

/** The day on which it ended, but a Daily goes by the date of its board. */
export function dateOfPastGame({ mode, seed, day }: PastGame): string {
  const isOfAnotherDay = MODES[mode].dated && seed !== day && isDay(seed);
  return isOfAnotherDay ? `Board of ${formatDay(seed)}` : formatDay(day);
}
