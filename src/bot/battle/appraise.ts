/** How good a fight looks as the hero's turn starts, in points of damage dealt. */
import { windowOf } from '../../rules/combat/combos';
import { POOLS } from '../../rules/combat/definitions';
import type { Ability, Combo, Content, Pool } from '../../rules/combat/definitions';
import { abilityOf, combosFor, entry, rageOf, sameAbility } from '../../rules/combat/rulebook';
import { stageOf, traitOf } from '../../rules/combat/rulebook';
import { isAlive, type BattleState, type Enemy, type Hero } from '../../rules/combat/state';
import { comboWorth, HEALTH_WORTH, MANA_WORTH, menaceOf, statusWorth } from './worth';

const LOST = -1000;
/** The turns of an enemy's harm that are saved by felling it now. */
const MENACE_TURNS = 1.5;
/** About what the hero deals in a turn, which turns an enemy's health into time. */
const PACE = 9;
/** The chance of matching a wanted pool on one turn. */
const POOL_CHANCE = 0.65;
const MANA_PER_MATCH = 3.5;

interface Recipe {
  readonly combo: Combo;
  readonly abilities: readonly Ability[];
  /** Against one enemy, and against more. */
  readonly worths: readonly [number, number];
}

/** What holds for a whole fight, worked out once for each decision. */
export interface Outlook {
  readonly content: Content;
  readonly recipes: readonly Recipe[];
  readonly menaces: readonly number[];
  readonly healthWorth: number;
}

export function outlookOf(content: Content, { hero, enemies, run }: BattleState): Outlook {
  const hand = hero.hand.map((held) => abilityOf(content, held));
  const recipes = combosFor(content, hero.kind).flatMap((combo): Recipe[] => {
    const abilities = combo.steps.flatMap((step) =>
      hand.filter(({ id }) => sameAbility(id, step.ability)),
    );
    if (abilities.length < combo.steps.length) return [];
    const needsTwo = combo.steps.some(({ target }) => target === 'different');
    const alone = needsTwo ? 0 : comboWorth(content, combo, 1);
    return [{ combo, abilities, worths: [alone, comboWorth(content, combo, 2)] }];
  });
  const power = stageOf(content, run.fight).power / 100;
  const menaces = enemies.map(
    ({ kind }) => menaceOf(content, entry(content.enemies, kind)) * power,
  );
  const healthWorth = HEALTH_WORTH * (hero.health * 3 < hero.maxHealth ? 1.4 : 1);
  return { content, recipes, menaces, healthWorth };
}

/** The chance of paying for the steps from `step` on, with so many turns to spare. */
function chanceToPay(
  hero: Hero,
  abilities: readonly Ability[],
  step: number,
  spare: number,
  matchable: readonly Pool[] | null,
): number {
  if (spare < 0) return 0;
  const mana = { ...hero.mana };
  let matches = 0;
  let chance = 1;
  for (let index = step; index < abilities.length; index++) {
    const { pool, cost } = abilities[index];
    const short = Math.max(0, cost - mana[pool]);
    mana[pool] = Math.max(0, mana[pool] - cost);
    if (short === 0) continue;
    const needed = Math.ceil(short / MANA_PER_MATCH);
    const swaps = index - step + spare;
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
  { recipes }: Outlook,
  { hero, enemies }: BattleState,
  matchable: readonly Pool[] | null,
): number {
  const living = enemies.filter(isAlive);
  const armour = living.reduce((sum, enemy) => sum + (enemy.armoured ? enemy.health / 2 : 0), 0);
  let best = 0;
  let total = 0;
  for (const { combo, abilities, worths } of recipes) {
    const window = windowOf(hero, combo.id);
    const [step, turns] =
      window.state === 'open' ? [window.step, window.turnsLeft] : [0, combo.window];
    const left = abilities.length - step;
    const share = (step + 0.8) / (abilities.length + 0.2);
    const worth = worths[living.length > 1 ? 1 : 0] + armour;
    const prospect = worth * share * chanceToPay(hero, abilities, step, turns - left, matchable);
    best = Math.max(best, prospect);
    total += prospect;
  }
  return best + 0.3 * (total - best);
}

/** An enemy's health, less what its statuses promise, and more for what shields it. */
function toughnessOf({ content }: Outlook, enemy: Enemy): number {
  let toughness = enemy.health + 0.7 * enemy.block;
  for (const { id, stacks } of enemy.statuses) {
    const helpsIt = entry(content.statuses, id).rule.type === 'empowers';
    toughness += (helpsIt ? 1 : -1) * statusWorth(content, id, stacks);
  }
  return Math.max(toughness, 0.3 * enemy.health) * (enemy.armoured ? 1.5 : 1);
}

/** `matchable` names the pools that the coming swap can feed, if the board is known. */
export function appraise(
  outlook: Outlook,
  state: BattleState,
  matchable: readonly Pool[] | null = null,
): number {
  const { content, menaces, healthWorth } = outlook;
  const { hero } = state;
  let toughness = 0;
  let danger = 0;
  for (const enemy of state.enemies) {
    if (!isAlive(enemy)) continue;
    const own = toughnessOf(outlook, enemy);
    const guards = traitOf(entry(content.enemies, enemy.kind), 'guards') ? 2 : 0;
    const menace = menaces[enemy.id - 1] + rageOf(content, state) + guards;
    toughness += own;
    // The root makes the last points of an enemy's health count most, so the hero focuses on one.
    danger += menace * (MENACE_TURNS + Math.sqrt(own / PACE));
  }
  if (!isAlive(hero)) return LOST - toughness;
  let worth = healthWorth * (hero.health - danger) - toughness;
  if (toughness === 0) return worth + PACE;

  let reserves = comboProspects(outlook, state, matchable);
  for (const pool of POOLS) {
    const mana = hero.mana[pool];
    reserves += MANA_WORTH * (mana - 0.55 * Math.max(0, mana - 6));
  }
  for (const { id, stacks } of hero.statuses) {
    const helps = entry(content.statuses, id).rule.type === 'empowers';
    reserves += (helps ? 1 : -1) * statusWorth(content, id, stacks);
  }
  for (const { damage, turns } of state.fuses) worth -= healthWorth * damage * (0.8 - 0.1 * turns);
  // Mana and open combos are worth nothing once the fight is over.
  return worth + 0.7 * healthWorth * hero.block + Math.min(reserves, 0.9 * toughness);
}
