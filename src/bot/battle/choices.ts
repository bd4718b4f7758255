/** How the planner chooses between fights. */
import type { Content, Effect, EnemyKind } from '../../rules/combat/definitions';
import type { RelicMoment, RelicStat } from '../../rules/combat/definitions';
import { lineUp } from '../../rules/combat/fight';
import { abilityOf, combosFor, entry, heldAbility, sameAbility } from '../../rules/combat/rulebook';
import type { BattleState, Hero, Reward } from '../../rules/combat/state';
import { comboWorth, damageIn, HEALTH_WORTH, MANA_WORTH, menaceOf, statusWorth } from './worth';

/** About how often each comes in one fight. */
const TIMES_A_FIGHT: Readonly<Record<RelicMoment, number>> = {
  fightStart: 1,
  turnStart: 5,
  combo: 1.6,
  special: 1.6,
  cascade: 2.5,
};
const STAT_WORTH: Readonly<Record<RelicStat, number>> = {
  maxHealth: 0.6,
  poolSize: 0.3,
  strike: 2.5,
  keptBlock: 0.3,
  thorns: 6,
};
const CASTS_A_FIGHT = 1.7;

function effectsWorth(content: Content, effects: readonly Effect[]): number {
  const worth = (effect: Effect): number => {
    const spread = 'on' in effect && effect.on === 'foes' ? 1.5 : 1;
    switch (effect.type) {
      case 'damage':
        return damageIn([effect]) * spread;
      case 'status':
        return (
          statusWorth(content, effect.status, effect.amount) * (effect.on === 'self' ? 2 : spread)
        );
      case 'block':
      case 'heal':
        return effect.amount * HEALTH_WORTH;
      case 'mana':
        return effect.amount * MANA_WORTH * (effect.pool === 'each' ? 3 : 1);
      case 'plant':
        return effect.count * 3;
      default:
        return 7;
    }
  };
  return effects.reduce((sum, effect) => sum + worth(effect), 0);
}

/** What a reward adds to one fight. */
function rewardWorth(content: Content, { hero }: BattleState, { type, id }: Reward): number {
  if (type === 'relic') {
    const { rule } = entry(content.relics, id);
    return rule.type === 'raises'
      ? STAT_WORTH[rule.stat] * rule.amount
      : TIMES_A_FIGHT[rule.moment] * effectsWorth(content, rule.effects);
  }
  const ability = entry(content.abilities, id);
  const net = ({ effects, cost }: typeof ability): number =>
    effectsWorth(content, effects) - 1.4 * cost;
  if (type === 'upgrade')
    return CASTS_A_FIGHT * (net({ ...ability, ...ability.upgrade }) - net(ability));
  const unlocked = combosFor(content, hero.kind).filter(
    ({ steps }) =>
      steps.some((step) => sameAbility(step.ability, id)) &&
      steps.every((step) => sameAbility(step.ability, id) || heldAbility(hero, step.ability)),
  );
  return unlocked.reduce((sum, combo) => sum + 0.5 * comboWorth(content, combo, 2), net(ability));
}

const indexOfMost = (worths: readonly number[]): number => worths.indexOf(Math.max(...worths));

export function bestReward(content: Content, state: BattleState): number {
  return indexOfMost(state.rewards.map((reward) => rewardWorth(content, state, reward)));
}

/** The share of the hand's damage that gets past an enemy's weaknesses and resistances. */
function biteOn(content: Content, { hand }: Hero, { traits }: EnemyKind): number {
  const hits = hand.flatMap((held) => abilityOf(content, held).effects);
  const shares = traits.map((trait) => {
    if (trait.type !== 'affinity') return 0;
    const typed = hits.filter(
      (hit) => hit.type === 'damage' && hit.damageType === trait.damageType,
    );
    return (damageIn(typed) / damageIn(hits)) * (trait.percent / 100 - 1);
  });
  return shares.reduce((sum, share) => sum + share, 1);
}

/**
 * The fight that should cost least health. Rest mends most wounds, so an elite's relic is
 * worth any that it can survive.
 */
export function bestEncounter(content: Content, { hero, run, encounters }: BattleState): number {
  const worth = (encounter: string): number => {
    let [health, cost] = [0, 0];
    const enemies = lineUp(content, encounter, run.fight + 1).sort((a, b) => a.health - b.health);
    for (const enemy of enemies) {
      const kind = entry(content.enemies, enemy.kind);
      health += (enemy.health * (enemy.armoured ? 1.3 : 1)) / biteOn(content, hero, kind);
      cost += (menaceOf(content, kind) * health) / 10;
    }
    const isWorthIt =
      entry(content.encounters, encounter).rank === 'elite' && hero.health > 0.8 * cost;
    return (isWorthIt ? hero.maxHealth : 0) - cost;
  };
  return indexOfMost(encounters.map(worth));
}
