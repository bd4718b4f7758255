import { quote } from '../input-error';
import type { Ability, Combo, Content, EnemyKind, EnemyMove, Trait } from './definitions';
import type { RunSignal, WindowSignal } from './signals';
import type { BattleState, ComboWindow, Enemy, HeldAbility, Hero, RunProgress } from './state';

/** All that the combat steps are handed: the content, and the two charts as pure functions. */
export interface Rulebook extends Content {
  /** Returns the window it was given if the signal changes nothing. */
  stepWindow(combo: Combo, window: ComboWindow, signal: WindowSignal): ComboWindow;
  stepRun(run: RunProgress, signal: RunSignal): RunProgress;
}

export function entry<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
  id: string,
): Entry {
  for (const candidate of entries) if (candidate.id === id) return candidate;
  throw new Error(`Battle has no entry with the id ${quote(id)}.`);
}

export function sameAbility(a: string, b: string): boolean {
  return a === b || (a.length === b.length && a.toLowerCase() === b.toLowerCase());
}

export function heldAbility(hero: Hero, id: string): HeldAbility | undefined {
  return hero.hand.find((held) => sameAbility(held.id, id));
}

/** An ability as it is held: with its upgrade, if it has one. */
export function abilityOf(content: Content, held: Omit<HeldAbility, 'cooldown'>): Ability {
  const ability = entry(content.abilities, held.id);
  return held.upgraded ? { ...ability, ...ability.upgrade, name: `${ability.name}+` } : ability;
}

/** What a combo's step names: an ability, or else an enemy's move. */
export function deedOf(content: Content, id: string): Ability | EnemyMove | undefined {
  const isIt = (deed: Ability | EnemyMove): boolean => sameAbility(deed.id, id);
  return content.abilities.find(isIt) ?? content.enemies.flatMap(({ moves }) => moves).find(isIt);
}

export const abilityName = (content: Content, id: string): string =>
  deedOf(content, id)?.name ?? id;

/** The combos that a class or an enemy kind may use, in content order. */
export function combosFor(content: Content, kind: string): Combo[] {
  return content.combos.filter((combo) => combo.classes.includes(kind));
}

export function moveOf(content: Content, enemy: Enemy): EnemyMove {
  const { moves } = entry(content.enemies, enemy.kind);
  return moves[enemy.move % moves.length];
}

export function traitOf<Type extends Trait['type']>(
  kind: EnemyKind,
  type: Type,
): Extract<Trait, { type: Type }> | undefined {
  return kind.traits.find((trait): trait is Extract<Trait, { type: Type }> => trait.type === type);
}

export const percentOf = (amount: number, percent: number): number =>
  Math.floor((amount * percent + 50) / 100);

export function stageOf(content: Content, fight: number): Content['stages'][number] {
  return content.stages[Math.min(fight, content.stages.length) - 1];
}

/** What every enemy hit gains because the fight has dragged on. */
export function rageOf(content: Content, { turn }: BattleState): number {
  return Math.max(0, turn - content.rageTurn + 1);
}
