import { quote } from '../../../engine/input-error';
import { t } from '../../../platform/language/t';
import { mayClear } from '../rules/board-effects';
import type {
  Ability,
  Combo,
  ComboStep,
  Content,
  EnemyKind,
  HeroClass,
} from '../rules/definitions';
import type { Pool } from '../rules/language';
import { actionOf, featOf, sameAbility, stepOf } from '../rules/rulebook';
import { effectProblems } from './effects';
import { leastOf } from './limits';
import { unknownIds, type Problems } from './problems';

/** A step as a class takes it. A feat has no ability. */
interface Taken extends ComboStep {
  readonly cast: Ability | undefined;
}

type Aimed = ComboStep & { readonly name: string; readonly isOnSelf: boolean };

/** At its cheapest and quickest, with or without its upgrade. */
function atBest(ability: Ability): Ability {
  const { cost = ability.cost, cooldown = ability.cooldown } = ability.upgrade;
  return {
    ...ability,
    cost: Math.min(cost, ability.cost),
    cooldown: Math.min(cooldown, ability.cooldown),
  };
}

/** The fewest turns that the steps take, if each swap fills the pools and earns every Surge. */
function turnsNeeded(content: Content, steps: readonly Taken[]): number {
  const [poolSize, surges, discount] = (['poolSize', 'mostSurges', 'surgeDiscount'] as const).map(
    (stat) => leastOf(content, stat),
  );
  const readyOn = new Map<string, number>();
  let spent: Partial<Record<Pool, number>> = {};
  let [turn, casts] = [1, 0];
  steps.forEach(({ cast }, index) => {
    if (!cast) {
      // Unless the cast before it clears gems, it takes the swap, which leaves no cast in the turn.
      if (!steps[index - 1]?.cast?.effects.some(mayClear)) casts = Infinity;
      return;
    }
    const { id, pool, cost, cooldown } = cast;
    const ready = readyOn.get(id) ?? 1;
    const total = (spent[pool] ?? 0) + (casts > 0 ? Math.max(0, cost - discount) : cost);
    const mustWait = ready > turn || casts > surges || total > poolSize;
    if (mustWait) [turn, casts, spent] = [Math.max(turn + 1, ready), 0, {}];
    spent[pool] = mustWait ? cost : total;
    casts++;
    readyOn.set(id, turn + cooldown);
  });
  return turn;
}

function ruleObstacle(steps: readonly Aimed[]): string | null {
  for (const [index, { name, isOnSelf, target: rule }] of steps.entries()) {
    if (rule === 'any') continue;
    if ((rule === 'self') !== isOnSelf) return `${name} cannot meet the rule ${quote(rule)}`;
    const hasTarget = steps.slice(0, index).some((earlier) => !earlier.isOnSelf);
    if (rule !== 'self' && !hasTarget) return `${quote(rule)} needs an earlier target`;
  }
  return null;
}

const tooSlow = (turns: number, window: number): string | null =>
  turns > window
    ? `it takes ${turns} ${turns === 1 ? 'turn' : 'turns'}, and its window is ${window}`
    : null;

/** Why no hand of a class can finish a combo, or null if one can. */
function heroObstacle(content: Content, heroClass: HeroClass, combo: Combo): string | null {
  const steps = combo.steps.map((step): Taken => {
    const ability = content.abilities.find(({ id }) => sameAbility(id, step.ability));
    return { ...step, cast: ability && atBest(ability) };
  });
  const unknown = steps.find(({ cast, ability }) => !cast && !featOf(content, ability));
  if (unknown) return `it names an unknown ability, ${quote(unknown.ability)}`;
  const casts = steps.flatMap(({ cast }) => cast ?? []);
  // With two feats a cascade could finish it again and again, with no cast at all.
  if (steps.length - casts.length > 1) return 'it has more than one feat';
  for (const { id, name, cost } of casts) {
    if (!heroClass.abilities.includes(id)) return `it never gets ${t(name)}`;
    if (cost > leastOf(content, 'poolSize')) return `${t(name)} costs more than a pool may hold`;
  }
  if (new Set(casts.map(({ id }) => id)).size > content.handSize) {
    return 'its abilities do not fit in one hand';
  }
  const aimed = steps.map((step) => ({
    ...step,
    name: t(stepOf(content, step.ability)?.name ?? combo.name),
    isOnSelf: step.cast?.target !== 'enemy',
  }));
  const window = combo.window + leastOf(content, 'extraWindow');
  return ruleObstacle(aimed) ?? tooSlow(turnsNeeded(content, steps), window);
}

/** An enemy makes one move a turn, and always at the hero. */
function enemyObstacle({ moves, drawsMoves }: EnemyKind, { steps, window }: Combo): string | null {
  const places = steps.map(({ ability }) => moves.findIndex(({ id }) => sameAbility(id, ability)));
  if (places.includes(-1)) return `it has no move ${quote(steps[places.indexOf(-1)].ability)}`;
  if (steps.some(({ target }) => target === 'different')) return 'it has only one target';
  const gaps = places.slice(1).map((place, index) => {
    const inOrder = ((place - places[index] - 1 + moves.length) % moves.length) + 1;
    return drawsMoves ? 1 : inOrder;
  });
  const turns = gaps.reduce((sum, gap) => sum + gap, 1);
  const names = places.map((place) => t(moves[place].name));
  const aimed = steps.map((step, index) => ({ ...step, name: names[index], isOnSelf: false }));
  return ruleObstacle(aimed) ?? tooSlow(turns, window);
}

/** `scale` and `spread` act on the finishing action, so it must have something for them to act on. */
function* shapingProblems(content: Content, { steps, bonuses }: Combo): Problems {
  const last = steps.at(-1)?.ability ?? '';
  const effects = featOf(content, last) ? [] : actionOf(content, last)?.effects;
  if (!effects) return;
  const has = (type: string): boolean => bonuses.some((bonus) => bonus.type === type);
  const dealsDamage = effects.some(({ type }) => type === 'damage');
  const hasTarget = effects.some((each) => 'on' in each && each.on === 'target');
  if (has('scale') && !dealsDamage) yield 'multiplies a finisher that deals no damage';
  if (has('spread') && !hasTarget) yield 'spreads a finisher that has no one target';
}

function* ownerProblems(content: Content, combo: Combo, owner: string): Problems {
  const hero = content.classes.find(({ id }) => id === owner);
  const enemy = content.enemies.find(({ id }) => id === owner);
  if (!hero && !enemy) return yield* unknownIds('class', [], [owner]);
  const obstacle = hero ? heroObstacle(content, hero, combo) : enemy && enemyObstacle(enemy, combo);
  if (obstacle) yield `can never be finished by ${owner}: ${obstacle}`;
  yield* effectProblems(content, combo.bonuses, { side: hero ? 'hero' : 'enemy', kind: 'bonus' });
}

export function* comboProblems(content: Content, combo: Combo): Problems {
  if (combo.steps.length < 2) yield 'needs at least two steps';
  if (combo.classes.length === 0) yield 'belongs to no class';
  yield* shapingProblems(content, combo);
  for (const owner of combo.classes) yield* ownerProblems(content, combo, owner);
}
