/** Health, block, mana and the hero's other stores. */
import { who, type Draft, type Fighter } from './draft';
import type { Pool } from './language';
import { statOf } from './listeners';
import { sameAbility } from './rulebook';
import { isAlive, type Cause } from './state';

export function gainMana(draft: Draft, pool: Pool, offered: number, cause: Cause): void {
  if (offered === 0) return;
  const { rules, state, hero } = draft;
  const room = statOf(rules, state, 'poolSize') - hero.mana[pool];
  const amount = Math.min(offered, Math.max(0, room));
  const overflow = offered - amount;
  hero.mana = { ...hero.mana, [pool]: hero.mana[pool] + amount };
  hero.overcharge += overflow;
  draft.events.push({ type: 'manaGained', pool, amount, overflow, cause });
}

export function gainSurges(draft: Draft, offered: number, cause: Cause): void {
  const { rules, state, hero } = draft;
  const amount = Math.min(offered, statOf(rules, state, 'mostSurges') - hero.surges);
  if (amount <= 0) return;
  hero.surges += amount;
  draft.events.push({ type: 'surgeGained', amount, cause });
}

export function gainOvercharge({ hero, events }: Draft, amount: number, cause: Cause): void {
  hero.overcharge += amount;
  events.push({ type: 'overchargeGained', amount, cause });
}

export function heal(draft: Draft, target: Fighter, offered: number, cause: Cause): void {
  const amount = Math.min(offered, target.maxHealth - target.health);
  if (amount <= 0 || !isAlive(target)) return;
  target.health += amount;
  draft.events.push({ type: 'healed', who: who(draft, target), amount, cause });
}

export function gainBlock(draft: Draft, target: Fighter, amount: number, cause: Cause): void {
  if (amount <= 0 || !isAlive(target)) return;
  target.block += amount;
  draft.events.push({ type: 'blockGained', who: who(draft, target), amount, cause });
}

export function changeGold({ state: { run }, events }: Draft, change: number): void {
  const amount = Math.max(change, -run.gold);
  if (amount === 0) return;
  run.gold += amount;
  events.push({ type: 'goldChanged', amount });
}

/** What is gained comes filled. */
export function changeMaxHealth({ hero, events }: Draft, change: number): void {
  const amount = Math.max(change, 1 - hero.maxHealth);
  hero.maxHealth += amount;
  hero.health = Math.min(hero.maxHealth, hero.health + Math.max(0, amount));
  events.push({ type: 'maxHealthChanged', amount });
}

/** With none named, all of them. */
export function readyAbility({ hero, events }: Draft, ability?: string): void {
  hero.hand = hero.hand.map((held) => {
    if (held.cooldown === 0 || (ability && !sameAbility(held.id, ability))) return held;
    events.push({ type: 'cooldownReset', ability: held.id });
    return { ...held, cooldown: 0 };
  });
}
