import type { BattleResult } from '../../share/link';

/** "The Mage fell in fight 5". */
export function describeRun({ classId, outcome, fightsWon }: BattleResult): string {
  const hero = `The ${classId.charAt(0).toUpperCase()}${classId.slice(1)}`;
  return outcome === 'victory'
    ? `${hero} won all ${fightsWon} fights`
    : `${hero} fell in fight ${fightsWon + 1}`;
}
