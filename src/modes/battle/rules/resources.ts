/** Health, block, mana and the hero's other stores. */
import type { Pool } from './language';
import { statOf } from './listeners';
import { sameAbility } from './rulebook';
import { who, type Draft, type Scene } from './scene';
import { isAlive, type Cause, type Combatant } from './state';

export function gainMana(scene: Scene, pool: Pool, offered: number, cause: Cause): void {
  if (offered === 0) return;
  const { rules, state, hero } = scene;
  const room = statOf(rules, state, 'poolSize') - hero.mana[pool];
  const amount = Math.min(offered, Math.max(0, room));
  const overflow = offered - amount;
  hero.mana = { ...hero.mana, [pool]: hero.mana[pool] + amount };
  hero.overcharge += overflow;
  scene.events.push({ type: 'manaGained', pool, amount, overflow, cause });
}

export function gainSurges(scene: Scene, offered: number, cause: Cause): void {
  const { rules, state, hero } = scene;
  const amount = Math.min(offered, statOf(rules, state, 'mostSurges') - hero.surges);
  if (amount <= 0) return;
  hero.surges += amount;
  scene.events.push({ type: 'surgeGained', amount, cause });
}

export function gainOvercharge({ hero, events }: Scene, amount: number, cause: Cause): void {
  hero.overcharge += amount;
  events.push({ type: 'overchargeGained', amount, cause });
}

export function heal(scene: Scene, target: Draft<Combatant>, offered: number, cause: Cause): void {
  const amount = Math.min(offered, target.maxHealth - target.health);
  if (amount <= 0 || !isAlive(target)) return;
  target.health += amount;
  scene.events.push({ type: 'healed', who: who(scene, target), amount, cause });
}

export function gainBlock(
  scene: Scene,
  target: Draft<Combatant>,
  amount: number,
  cause: Cause,
): void {
  if (amount <= 0 || !isAlive(target)) return;
  target.block += amount;
  scene.events.push({ type: 'blockGained', who: who(scene, target), amount, cause });
}

export function changeGold({ state: { run }, events }: Scene, change: number): void {
  const amount = Math.max(change, -run.gold);
  if (amount === 0) return;
  run.gold += amount;
  events.push({ type: 'goldChanged', amount });
}

/** What is gained comes filled. */
export function changeMaxHealth({ hero, events }: Scene, change: number): void {
  const amount = Math.max(change, 1 - hero.maxHealth);
  hero.maxHealth += amount;
  hero.health = Math.min(hero.maxHealth, hero.health + Math.max(0, amount));
  events.push({ type: 'maxHealthChanged', amount });
}

/** With none named, all of them. */
export function readyAbility({ hero, events }: Scene, ability?: string): void {
  hero.hand = hero.hand.map((held) => {
    if (held.cooldown === 0 || (ability && !sameAbility(held.id, ability))) return held;
    events.push({ type: 'cooldownReset', ability: held.id });
    return { ...held, cooldown: 0 };
  });
}
