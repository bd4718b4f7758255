/** What a hand and its relics are worth in one fight, in points of damage. */
import { sumOf } from '../../../engine/sum';
import type { Ability, AimShape, Combo, Content } from '../rules/definitions';
import { abilityOf, combosFor, idsInHand, lackedFor } from '../rules/rulebook';
import type { Hero } from '../rules/state';
import { relicsWorth } from './relics';
import { comboWorth, effectWorth, ENEMIES } from './worth';

/** What the mana of a cast would have earned in an ordinary one. */
const MANA_PRICE = 0.9;
const GEMS_AIMED_AT: Readonly<Record<AimShape, number>> = {
  cell: 4,
  square: 14,
  row: 8,
  column: 9,
  colour: 21,
};

function castWorth(content: Content, { effects, aim, cost }: Ability): number {
  const gems = aim && GEMS_AIMED_AT[aim];
  const worth = sumOf(effects, (effect) => effectWorth(content, effect, ENEMIES, gems));
  return worth - MANA_PRICE * cost;
}

/** Longer combos and those with feats are finished less often. */
function comboShare(content: Content, combo: Combo): number {
  const casts = content.abilities.filter(({ id }) =>
    combo.steps.some((step) => step.ability === id),
  );
  const pools = new Set(casts.map(({ pool }) => pool));
  // Half of all turns are against one enemy, where no target is different.
  const crowd = combo.steps.some(({ target }) => target === 'different') ? 0.5 : 1;
  const ease =
    crowd *
    (casts.some(({ aim }) => aim) ? 1 : 0.75) ** (combo.steps.length - casts.length) *
    0.8 ** (casts.length - pools.size);
  return (ease * comboWorth(content, combo, ENEMIES)) / casts.length ** 0.8;
}

/** Each further combo, and each further ability of one pool, competes with those before it. */
function handWorth(content: Content, hero: Hero, patience: number): number {
  const hand = hero.hand.map((held) => abilityOf(content, held));
  const falling = (worths: number[], by: number): number =>
    worths.sort((a, b) => b - a).reduce((sum, worth, place) => sum + worth * by ** place, 0);
  // A combo that lacks abilities counts a little, while there is time to find them.
  const combos = combosFor(content, hero.kind).map((combo) => {
    const lacked = lackedFor(content, combo.steps, idsInHand(hero)).length;
    return comboShare(content, combo) * patience ** lacked;
  });
  const worthPerFight = (ability: Ability): number =>
    (5 * (castWorth(content, ability) + 4)) / (1.5 + ability.cooldown / 4);
  const byPool = [...new Set(hand.map(({ pool }) => pool))].map((pool) => {
    const own = hand.filter((ability) => ability.pool === pool);
    return falling(own.map(worthPerFight), 0.5);
  });
  return sumOf(byPool, (worth) => worth) + 2.7 * falling(combos, 0.5);
}

export function buildWorth(content: Content, hero: Hero, roomsLeft: number): number {
  return handWorth(content, hero, Math.min(0.7, roomsLeft / 16)) + relicsWorth(content, hero);
}
