import type { ClearedEvent } from '../events';
import { add, strike } from './damage';
import { POOL_COLOURS, POOLS, STRIKE_COLOUR } from './definitions';
import { triggerRelics } from './effects';
import type { Cause } from './events';
import { defuse } from './hazards';
import { gainMana, relicBonus } from './resources';
import { draftCombatant, type Scene } from './scene';
import { isDecided } from './state';

const GEMS: Cause = { type: 'gems', name: 'Gems' };

/** Turns one clear into mana and damage. A cascade that outlasts the fight only scores. */
export function collect(scene: Scene, { byColour, tiles, made, chain }: ClearedEvent): void {
  const { rules, state } = scene;
  if (state.run.phase !== 'fighting' || isDecided(state)) return;
  defuse(scene, tiles);
  for (const pool of POOLS) {
    const [first, second] = POOL_COLOURS[pool];
    gainMana(scene, pool, byColour[first] + byColour[second], GEMS);
  }
  if (byColour[STRIKE_COLOUR] > 0) {
    const parts = [add(byColour[STRIKE_COLOUR], 'purple gems')];
    const bonus = relicBonus(rules, state.hero, 'strike');
    if (bonus > 0) parts.push(add(bonus, 'from relics'));
    const blow = { source: state.hero, cause: GEMS, damageType: 'arcane', parts } as const;
    strike(scene, draftCombatant(scene, state.target), blow);
  }
  made.forEach(() => triggerRelics(scene, 'special'));
  if (chain > 1) triggerRelics(scene, 'cascade');
}
