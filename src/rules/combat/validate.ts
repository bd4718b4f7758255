/** Checks that types cannot make. The tests run them on the shipped content. */
import { messageOf, quote } from '../input-error';
import type { Bonus, Combo, Content, Effect, HeroClass } from './definitions';
import { parseDice } from './dice';
import { sameAbility } from './rulebook';
import { MOST_ENEMIES } from './state';

const HAZARDS: readonly Effect['type'][] = ['lock', 'fuse', 'steal', 'dispel'];

type Entries = readonly { readonly id: string }[];

const unless = (holds: boolean, problem: string): string[] => (holds ? [] : [problem]);

function unknown(noun: string, entries: Entries, ids: readonly string[]): string[] {
  return ids.flatMap((id) =>
    unless(
      entries.some((entry) => entry.id === id),
      `names an unknown ${noun}, ${quote(id)}`,
    ),
  );
}

/** Saves and replays hold integers only, so every number in the content must be one. */
function badNumbers(value: unknown): string[] {
  if (typeof value === 'number') {
    return unless(Number.isInteger(value) && value >= 0, `has ${value}, not a whole number`);
  }
  return typeof value === 'object' && value ? Object.values(value).flatMap(badNumbers) : [];
}

function effectProblems(content: Content, effects: readonly Effect[], isEnemy = false): string[] {
  return effects.flatMap((effect) => {
    if (effect.type === 'status') {
      const unknowns = unknown('status', content.statuses, [effect.status]);
      return [...unknowns, ...unless(effect.amount > 0, 'applies a status with no stacks')];
    }
    if (effect.type === 'damage' && effect.plus?.from === 'status') {
      return unknown('status', content.statuses, [effect.plus.status]);
    }
    return unless(
      isEnemy || !HAZARDS.includes(effect.type),
      `uses ${effect.type}, as only enemies may`,
    );
  });
}

function bonusProblems(content: Content, bonus: Bonus): string[] {
  if (bonus.type === 'applyStatus') return unknown('status', content.statuses, [bonus.status]);
  if (bonus.type === 'resetCooldown') {
    return unknown('ability', content.abilities, [bonus.ability.toLowerCase()]);
  }
  try {
    if ('dice' in bonus) parseDice(bonus.dice);
    return [];
  } catch (error) {
    return [`has bad dice: ${messageOf(error).replace(/\.$/, '')}`];
  }
}

/** Why a class can never finish a combo, or null if it can. */
function obstacleFor(content: Content, heroClass: HeroClass, combo: Combo): string | null {
  const lastCast = new Map<string, number>();
  let turn = 0;
  let hasTarget = false;
  for (const step of combo.steps) {
    const ability = content.abilities.find(({ id }) => sameAbility(id, step.ability));
    if (!ability) return `it names an unknown ability, ${quote(step.ability)}`;
    const { id, name, target, cost, cooldown } = ability;
    if (![...heroClass.hand, ...heroClass.learns].includes(id)) return `it never gets ${name}`;
    if (cost > content.poolSize) return `${name} costs more than a pool holds`;
    if (step.target !== 'any' && (step.target === 'self') !== (target === 'self')) {
      return `${name} cannot meet the rule ${quote(step.target)}`;
    }
    if (!hasTarget && (step.target === 'same' || step.target === 'different')) {
      return `${quote(step.target)} needs an earlier target`;
    }
    hasTarget ||= target === 'enemy';
    turn = Math.max(turn + 1, (lastCast.get(id) ?? -Infinity) + cooldown);
    lastCast.set(id, turn);
  }
  if (new Set([...heroClass.hand, ...lastCast.keys()]).size > content.handSize) {
    return 'its abilities do not fit in one hand';
  }
  return turn > combo.window && combo.window >= combo.steps.length
    ? 'a cooldown outlasts the window'
    : null;
}

function comboProblems(content: Content, combo: Combo): string[] {
  const { steps, window, classes, bonuses } = combo;
  const obstacles = classes.flatMap((id) => {
    const heroClass = content.classes.find((candidate) => candidate.id === id);
    const moves = content.enemies.find((enemy) => enemy.id === id)?.moves;
    const lacked = steps.find(
      ({ ability }) => !moves?.some((move) => sameAbility(move.id, ability)),
    );
    const obstacle = heroClass
      ? obstacleFor(content, heroClass, combo)
      : moves && lacked && `it has no move ${quote(lacked.ability)}`;
    return obstacle ? [`can never be finished by ${id}: ${obstacle}`] : [];
  });
  const isEnemys = content.enemies.some(({ id }) => classes.includes(id));
  const rolls = bonuses.some((bonus) => 'dice' in bonus);
  return [
    ...unless(!(isEnemys && rolls), "rolls dice, but an enemy's intent must be exact"),
    ...unless(steps.length >= 2, 'needs at least two steps'),
    ...unless(window >= steps.length, `has ${steps.length} steps but a window of ${window}`),
    ...unless(classes.length > 0, 'belongs to no class'),
    ...unknown('class', [...content.classes, ...content.enemies], classes),
    ...bonuses.flatMap((bonus) => bonusProblems(content, bonus)),
    ...obstacles,
  ];
}

function check<Entry extends { readonly id: string; readonly name: string }>(
  noun: string,
  entries: readonly Entry[],
  problemsOf: (entry: Entry) => string[],
): string[] {
  return entries.flatMap((entry, index) =>
    [
      ...unless(entries.findIndex(({ id }) => id === entry.id) === index, 'repeats an id'),
      ...unless(entry.id === entry.id.toLowerCase(), 'needs a lower-case id'),
      ...badNumbers(entry),
      ...problemsOf(entry),
    ].map((problem) => `${noun} ${entry.name} ${problem}.`),
  );
}

/** Everything that is wrong with some content, each in a sentence that names the entry. */
export function contentProblems(content: Content): string[] {
  const stages = content.stages.map((stage, index) => {
    const number = `${index + 1}`;
    return { ...stage, id: number, name: number };
  });
  return [
    ...check('Ability', content.abilities, ({ effects, upgrade }) =>
      effectProblems(content, [...effects, ...(upgrade.effects ?? [])]),
    ),
    ...check('Combo', content.combos, (combo) => comboProblems(content, combo)),
    ...check('Status', content.statuses, () => []),
    ...check('Relic', content.relics, ({ rule }) =>
      rule.type === 'when' ? effectProblems(content, rule.effects) : [],
    ),
    ...check('Class', content.classes, ({ hand, learns, relic }) => [
      ...unknown('ability', content.abilities, [...hand, ...learns]),
      ...unknown('relic', content.relics, [relic]),
      ...unless(hand.length <= content.handSize, 'starts with more than a hand holds'),
    ]),
    ...check('Enemy', content.enemies, ({ moves }) => [
      ...unless(moves.length > 0, 'has no moves'),
      ...moves.flatMap(({ effects }) => effectProblems(content, effects, true)),
    ]),
    ...check('Encounter', content.encounters, ({ enemies }) => [
      ...unknown('enemy', content.enemies, enemies),
      ...unless(enemies.length > 0 && enemies.length <= MOST_ENEMIES, 'needs one to three enemies'),
    ]),
    ...check('Stage', stages, ({ encounters }) => [
      ...unknown('encounter', content.encounters, encounters),
      ...unless(encounters.length > 0, 'has no encounter'),
    ]),
  ];
}
