/** What is offered between fights. */
import { shuffled } from '../random';
import { entry, heldAbility, stageOf } from './rulebook';
import type { Scene } from './scene';
import type { Reward } from './state';

const REWARDS_OFFERED = 3;

export function unclaimedRelics({ rules, state, dice }: Scene): Reward[] {
  const taken = [...state.hero.relics, ...rules.classes.map(({ relic }) => relic)];
  const relics = rules.relics.filter(({ id }) => !taken.includes(id));
  return shuffled(dice, relics).map(({ id }) => ({ type: 'relic', id }));
}

/** One of each kind while that lasts. The first offer leads with two abilities, to open forks early. */
export function offerRewards(scene: Scene): Reward[] {
  const { rules, state, dice } = scene;
  const { hero } = state;
  const { learns } = entry(rules.classes, hero.kind);
  const learnable = hero.hand.length < rules.handSize ? learns : [];
  const abilities = shuffled(dice, learnable)
    .filter((id) => !heldAbility(hero, id))
    .map((id): Reward => ({ type: 'ability', id }));
  const upgrades = shuffled(dice, hero.hand)
    .filter(({ upgraded }) => !upgraded)
    .map(({ id }): Reward => ({ type: 'upgrade', id }));
  return [
    ...abilities.slice(0, state.run.fight === 1 ? 2 : 1),
    ...upgrades.slice(0, 1),
    ...unclaimedRelics(scene),
  ].slice(0, REWARDS_OFFERED);
}

/** Two that the run has not met, if it can: a safer one and an elite, where the stage has both. */
export function offerEncounters({ rules, state, dice }: Scene): string[] {
  const { encounters } = stageOf(rules, state.run.fight + 1);
  const fresh = encounters.filter((id) => !state.path.includes(id));
  const drawn = shuffled(dice, fresh.length >= 2 ? fresh : encounters);
  const isElite = (id: string): boolean => entry(rules.encounters, id).rank === 'elite';
  const first = drawn.find((id) => !isElite(id)) ?? drawn[0];
  const others = drawn.filter((id) => id !== first);
  return others.length === 0 ? [first] : [first, others.find(isElite) ?? others[0]];
}
