import type { CastCommand } from '../../rules/combat/commands';
import type { Content } from '../../rules/combat/definitions';
import { castRefusal } from '../../rules/combat/refusal';
import { abilityOf } from '../../rules/combat/rulebook';
import { HERO, isAlive, type BattleState } from '../../rules/combat/state';

/** Every cast that would be accepted now, those on the current target first. */
export function legalCasts(content: Content, state: BattleState): CastCommand[] {
  if (state.hasCast) return [];
  const others = state.enemies.filter((enemy) => isAlive(enemy) && enemy.id !== state.target);
  const enemies = [state.target, ...others.map(({ id }) => id)];
  return state.hero.hand.flatMap((held) => {
    const targets = abilityOf(content, held).target === 'self' ? [HERO] : enemies;
    const casts = targets.map((target): CastCommand => ({
      type: 'cast',
      ability: held.id,
      target,
    }));
    return castRefusal(content, state, casts[0]) === null ? casts : [];
  });
}
