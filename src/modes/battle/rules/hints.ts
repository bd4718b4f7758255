import type { Message } from '../../../engine/message';
import { hasOpenCombo, windowOf } from './combos';
import type { Content, TargetRule } from './definitions';
import { combosFor, featOf, stepOf } from './rulebook';
import type { Combatant, CombatantId } from './state';

const BAR_LENGTH = 10;

export interface ComboHint {
  readonly comboId: string;
  readonly name: Message;
  readonly step: number;
  readonly total: number;
  /** Rounded down, so that only a finished combo shows 100. */
  readonly percent: number;
  /** The same as text: `[######----] 66%`. */
  readonly bar: string;
  readonly next: {
    readonly ability: string;
    readonly name: Message;
    readonly rule: TargetRule;
    readonly isFeat: boolean;
  };
  readonly lastTarget: CombatantId | null;
  readonly turnsLeft: number;
}

/** One hint for each open combo, in content order. */
export function hintsFor(content: Content, owner: Combatant): ComboHint[] {
  if (!hasOpenCombo(owner)) return [];
  return combosFor(content, owner.kind).flatMap(({ id, name, steps }) => {
    const { state, step, lastTarget, turnsLeft } = windowOf(owner, id);
    if (state !== 'open') return [];
    const total = steps.length;
    const { ability, target: rule } = steps[Math.min(step, total - 1)];
    const percent = Math.floor((100 * step) / total);
    const filled = '#'.repeat(Math.floor((BAR_LENGTH * step) / total));
    const bar = `[${filled.padEnd(BAR_LENGTH, '-')}] ${percent}%`;
    const next = {
      ability,
      name: stepOf(content, ability)?.name ?? name,
      rule,
      isFeat: !!featOf(content, ability),
    };
    return [{ comboId: id, name, step, total, percent, bar, next, lastTarget, turnsLeft }];
  });
}
