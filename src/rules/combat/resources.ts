/** Health, block and mana going up. */
import type { Content, Pool, RelicStat } from './definitions';
import type { Cause } from './events';
import { entry } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import type { Combatant, Hero } from './state';

/** How much the hero's relics raise a number. */
export function relicBonus(content: Content, hero: Hero, stat: RelicStat): number {
  let bonus = 0;
  for (const id of hero.relics) {
    const { rule } = entry(content.relics, id);
    if (rule.type === 'raises' && rule.stat === stat) bonus += rule.amount;
  }
  return bonus;
}

export function poolSizeOf(content: Content, hero: Hero): number {
  return content.poolSize + relicBonus(content, hero, 'poolSize');
}

export function gainMana(scene: Scene, pool: Pool, offered: number, cause: Cause): void {
  if (offered === 0) return;
  const { hero } = scene.state;
  const amount = Math.min(offered, Math.max(0, poolSizeOf(scene.rules, hero) - hero.mana[pool]));
  hero.mana = { ...hero.mana, [pool]: hero.mana[pool] + amount };
  scene.events.push({ type: 'manaGained', pool, amount, wasted: offered - amount, cause });
}

export function heal(scene: Scene, target: Draft<Combatant>, offered: number, cause: Cause): void {
  const amount = Math.min(offered, target.maxHealth - target.health);
  if (amount <= 0) return;
  target.health += amount;
  scene.events.push({ type: 'healed', who: who(scene, target), amount, cause });
}

export function gainBlock(
  scene: Scene,
  target: Draft<Combatant>,
  amount: number,
  cause: Cause,
): void {
  target.block += amount;
  scene.events.push({ type: 'blockGained', who: who(scene, target), amount, cause });
}
