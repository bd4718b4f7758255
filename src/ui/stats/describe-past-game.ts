import type { PastGame } from '../../progress/past-games';
import { counted } from '../../rules/words';
import type { BattleResult } from '../../share/link';
import { describeRun } from '../share/describe-run';

/** Null unless it is a Battle. Leaving a run is a defeat, as giving it up is. */
export function battleResultOf({ seed, outcome, run }: PastGame): BattleResult | null {
  if (!run) return null;
  return { ...run, seed, outcome: outcome === 'victory' ? outcome : 'defeat' };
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
  if (result) return describeRun(result);
  return [counted(game.moves, 'move'), noteOn(game)].filter(Boolean).join(', ');
}
