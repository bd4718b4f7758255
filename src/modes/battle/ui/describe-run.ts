import { capitalised } from '../../../engine/words';
import type { BattleResult } from '../../../platform/links/link';

/** "The Mage fell in room 9 at depth 2", or of a run under rules 1, "The Mage fell in fight 5". */
export function describeRun({ classId, outcome, fightsWon, depth, room }: BattleResult): string {
  const hero = `The ${capitalised(classId)}`;
  const won = outcome === 'victory';
  const ended = outcome === 'gaveUp' ? 'gave up' : 'fell';
  if (room === undefined) {
    return won
      ? `${hero} won all ${fightsWon} fights`
      : `${hero} ${ended} in fight ${fightsWon + 1}`;
  }
  return `${hero} ${won ? 'won' : `${ended} in room ${room}`} at depth ${depth}`;
}
