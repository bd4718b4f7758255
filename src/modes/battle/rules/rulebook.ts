import { quote } from '../../../engine/input-error';
import { fill, msg } from '../../../engine/message';
import {
  type Ability,
  type Act,
  type Choice,
  type Combo,
  type Content,
  type EnemyMove,
  type Feat,
  type Floor,
  type Named,
} from './definitions';
import type { FightAction, FightSignal, RunAction, RunSignal, WindowSignal } from './signals';
import type { ComboWindow, Enemy, FightProgress, HeldAbility, Hero, Phase, RunMap } from './state';

export interface RunStep {
  readonly phase: Phase;
  readonly map: RunMap;
  readonly actions: readonly RunAction[];
}

export interface FightStep {
  readonly fight: FightProgress;
  readonly actions: readonly FightAction[];
}

/** All that the combat steps are handed: the content, and the three charts as pure functions. */
export interface Rulebook extends Content {
  /** Returns the window it was given if the signal changes nothing. */
  stepWindow(combo: Combo, window: ComboWindow, signal: WindowSignal): ComboWindow;
  stepFight(fight: FightProgress, signal: FightSignal): FightStep;
  stepRun(phase: Phase, map: RunMap, signal: RunSignal): RunStep;
}

export function entry<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
  id: string | null,
): Entry {
  for (const candidate of entries) if (candidate.id === id) return candidate;
  throw new Error(`Battle has no entry with the id ${quote(`${id}`)}.`);
}

export function sameAbility(a: string, b: string): boolean {
  return a === b || (a.length === b.length && a.toLowerCase() === b.toLowerCase());
}

export function heldAbility(hero: Pick<Hero, 'hand'>, id: string): HeldAbility | undefined {
  return hero.hand.find((held) => sameAbility(held.id, id));
}

const upgrades = new WeakMap<Ability, Ability>();

/** An ability as it is held: with its upgrade, if it has one. */
export function abilityOf(content: Content, held: Omit<HeldAbility, 'cooldown'>): Ability {
  const ability = entry(content.abilities, held.id);
  if (!held.upgraded) return ability;
  const { upgrade, name } = ability;
  const upgraded = upgrades.get(ability) ?? {
    ...ability,
    ...upgrade,
    name: fill(msg('{name}+', 'An upgraded ability'), { name }),
  };
  upgrades.set(ability, upgraded);
  return upgraded;
}

export const featOf = (content: Content, id: string): Feat | undefined =>
  content.feats.find((feat) => sameAbility(feat.id, id));

/** What a combo's step names, unless it is a feat: an ability, or else an enemy's move. */
export function actionOf(content: Content, id: string): Ability | EnemyMove | undefined {
  const isIt = (action: Ability | EnemyMove): boolean => sameAbility(action.id, id);
  return content.abilities.find(isIt) ?? content.enemies.flatMap(({ moves }) => moves).find(isIt);
}

/** What a combo's step names. */
export const stepOf = (content: Content, id: string): Named | undefined =>
  featOf(content, id) ?? actionOf(content, id);

const combosByKind = new WeakMap<readonly Combo[], Map<string, readonly Combo[]>>();

/** The combos that a class or an enemy kind may use, in content order. Every signal asks. */
export function combosFor({ combos }: Content, kind: string): readonly Combo[] {
  let known = combosByKind.get(combos);
  if (!known) combosByKind.set(combos, (known = new Map()));
  let own = known.get(kind);
  if (!own) known.set(kind, (own = combos.filter(({ classes }) => classes.includes(kind))));
  return own;
}

/** The abilities that some steps need and a hand lacks. */
export function lackedFor(
  content: Content,
  steps: Combo['steps'],
  hand: readonly string[],
): string[] {
  const lacked = steps
    .map(({ ability }) => ability.toLowerCase())
    .filter((id) => !hand.includes(id) && !featOf(content, id));
  return [...new Set(lacked)];
}

/** The combos of a class that a hand holds every ability of. */
export function combosInHand(content: Content, classId: string, hand: readonly string[]): Combo[] {
  return combosFor(content, classId).filter(
    ({ steps }) => lackedFor(content, steps, hand).length === 0,
  );
}

export const idsInHand = ({ hand }: Pick<Hero, 'hand'>): string[] => hand.map(({ id }) => id);

export function moveOf(content: Content, enemy: Enemy): EnemyMove {
  const { moves } = entry(content.enemies, enemy.kind);
  return moves[enemy.move % moves.length];
}

export function choicesIn({ economy, events }: Content): Choice[] {
  const inEvents = events.flatMap(({ choices }) => choices);
  return [...economy.campChoices, ...economy.shopChoices, ...inEvents];
}

export const percentOf = (amount: number, percent: number): number =>
  Math.floor((amount * percent + 50) / 100);

/** What a floor of the whole run is, counted from 0. One past the last is taken for the last. */
export function locate({ acts }: Content, index: number): { act: Act; floor: Floor } {
  let rest = index;
  for (const act of acts) {
    if (rest < act.floors.length) return { act, floor: act.floors[rest] };
    rest -= act.floors.length;
  }
  const act = acts[acts.length - 1];
  return { act, floor: act.floors[act.floors.length - 1] };
}
