/** How good a fight looks as the hero's turn starts, in points of damage dealt. */
import { windowOf } from '../rules/combos';
import type { Ability, Combo, Content } from '../rules/definitions';
import { POOLS, type Pool } from '../rules/language';
import { rageOf } from '../rules/listeners';
import { abilityOf, combosInHand, entry, idsInHand, locate, sameAbility } from '../rules/rulebook';
import { floorOf, isAlive, type BattleState, type Enemy, type Hero } from '../rules/state';
import { blessingOf, comboWorth, HEALTH_WORTH, MANA_WORTH, menaceOf } from './worth';
import { OVERCHARGE_WORTH, SURGE_WORTH } from './worth';

const LOST = -1000;
/** The turns of an enemy's harm that are saved by felling it now. */
const MENACE_TURNS = 1.5;
/** The chance of matching a wanted pool on one turn, and of doing a wanted feat. */
const POOL_CHANCE = 0.65;
const FEAT_CHANCE = 0.5;
const MANA_PER_MATCH = 4;
/** What any combo earns besides its bonuses, from relics and Overcharge. */
const FINISH_WORTH = 2;

interface Recipe {
  readonly combo: Combo;
  /** One for each step, and null for a feat. */
  readonly abilities: readonly (Ability | null)[];
  /** Against one enemy, and against more. */
  readonly worths: readonly [number, number];
}

/** What holds for a whole fight, worked out once for each decision. */
export interface Outlook {
  readonly content: Content;
  readonly recipes: readonly Recipe[];
  readonly menaces: readonly number[];
  readonly healthWorth: number;
  /** About what the hero deals in a turn, which turns an enemy's health into time. */
  readonly pace: number;
}

export function outlookOf(content: Content, { run: { hero }, room, map }: BattleState): Outlook {
  const hand = hero.hand.map((held) => abilityOf(content, held));
  const recipes = combosInHand(content, hero.kind, idsInHand(hero)).map((combo): Recipe => {
    const abilities = combo.steps.map(
      (step) => hand.find(({ id }) => sameAbility(id, step.ability)) ?? null,
    );
    const needsTwo = combo.steps.some(({ target }) => target === 'different');
    const [alone, among] = [1, 2].map((count) => FINISH_WORTH + comboWorth(content, combo, count));
    return { combo, abilities, worths: [needsTwo ? 0 : alone, among] };
  });
  const floor = floorOf(map);
  const power = locate(content, floor).floor.power / 100;
  const menaces = room.enemies.map(
    ({ kind }) => menaceOf(content, entry(content.enemies, kind)) * power,
  );
  const healthWorth = HEALTH_WORTH * (hero.health * 3 < hero.maxHealth ? 1.4 : 1);
  return { content, recipes, menaces, healthWorth, pace: 10 + floor };
}

/** The chance of taking the steps from `step` on, within so many turns. */
function chanceToFinish(
  hero: Hero,
  abilities: Recipe['abilities'],
  step: number,
  turns: number,
  matchable: readonly Pool[] | null,
): number {
  let casts = 0;
  for (let index = step; index < abilities.length; index++) if (abilities[index]) casts++;
  const spare = turns - Math.max(1, casts - hero.surges);
  if (spare < 0) return 0;
  const mana = { ...hero.mana };
  let matches = 0;
  let chance = 1;
  for (let index = step; index < abilities.length; index++) {
    const ability = abilities[index];
    if (!ability) {
      chance *= 1 - (1 - FEAT_CHANCE) ** (spare + 1);
      continue;
    }
    const { pool, cost } = ability;
    const short = Math.max(0, cost - mana[pool]);
    mana[pool] = Math.max(0, mana[pool] - cost);
    if (short === 0) continue;
    const needed = Math.ceil(short / MANA_PER_MATCH);
    const swaps = Math.min(index - step + spare, turns - 1);
    matches += needed;
    if (matches > swaps) return 0.1 * chance;
    const missNext = matchable === null ? 1 - POOL_CHANCE : matchable.includes(pool) ? 0.05 : 0.7;
    const missLater = (1 - POOL_CHANCE) ** (swaps - matches);
    chance *= (1 - missNext * missLater) * (1 - (1 - POOL_CHANCE) * missLater) ** (needed - 1);
  }
  return chance;
}

/** Combos compete for casts and mana, so the best one counts in full and the others a little. */
function comboProspects(
  { content, recipes }: Outlook,
  { run: { hero }, room }: BattleState,
  matchable: readonly Pool[] | null,
): number {
  let living = 0;
  let armour = 0;
  for (const enemy of room.enemies) {
    if (isAlive(enemy)) living++;
    for (const { id, stacks } of enemy.statuses) {
      const { triggers } = entry(content.statuses, id);
      if (triggers.some(({ on }) => on === 'combo')) armour += blessingOf(content, id, stacks);
    }
  }
  let best = 0;
  let total = 0;
  for (const { combo, abilities, worths } of recipes) {
    const window = windowOf(hero, combo.id);
    const isOpen = window.state === 'open';
    const step = isOpen ? window.step : 0;
    const share = (step + 0.8) / (abilities.length + 0.2);
    const worth = worths[living > 1 ? 1 : 0] + armour;
    const turns = isOpen ? window.turnsLeft : combo.window;
    const prospect = worth * share * chanceToFinish(hero, abilities, step, turns, matchable);
    best = Math.max(best, prospect);
    total += prospect;
  }
  return best + 0.3 * (total - best);
}

/** An enemy's health, less what its statuses promise, and more for what shields it. */
function toughnessOf({ content }: Outlook, enemy: Enemy): number {
  let toughness = enemy.health + 0.7 * enemy.block;
  for (const { id, stacks } of enemy.statuses) toughness += blessingOf(content, id, stacks);
  return Math.max(toughness, 0.3 * enemy.health);
}

/** `matchable` names the pools that the coming swap can feed, if the board is known. */
export function appraise(
  outlook: Outlook,
  state: BattleState,
  matchable: readonly Pool[] | null = null,
): number {
  const { content, menaces, healthWorth, pace } = outlook;
  const { hero } = state.run;
  const rage = rageOf(content, state);
  let toughness = 0;
  let danger = 0;
  for (const enemy of state.room.enemies) {
    if (!isAlive(enemy)) continue;
    const own = toughnessOf(outlook, enemy);
    toughness += own;
    // The root makes the last points of an enemy's health count most, so the hero focuses on one.
    danger += (menaces[enemy.id - 1] + rage) * (MENACE_TURNS + Math.sqrt(own / pace));
  }
  if (!isAlive(hero)) return LOST - toughness;
  let worth = healthWorth * (hero.health - danger) - toughness;
  if (toughness === 0) return worth + pace;

  let reserves = comboProspects(outlook, state, matchable);
  reserves += SURGE_WORTH * hero.surges + OVERCHARGE_WORTH * hero.overcharge;
  for (const pool of POOLS) {
    const mana = hero.mana[pool];
    reserves += MANA_WORTH * (mana - 0.3 * Math.max(0, mana - 8));
  }
  for (const { id, stacks } of hero.statuses) {
    const blessing = blessingOf(content, id, stacks);
    if (blessing > 0) reserves += blessing;
    else worth += blessing * 1.5;
  }
  for (const { damage, turns } of state.room.fuses)
    worth -= healthWorth * damage * (0.8 - 0.1 * turns);
  // Mana and open combos are worth nothing once the fight is over.
  return worth + 0.7 * healthWorth * hero.block + Math.min(reserves, 0.9 * toughness);
}
