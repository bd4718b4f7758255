import type { Board } from '../board';
import type { Trigger } from '../game';
import { openDice, type Dice } from '../random';
import type { Step } from '../step';
import type { Content } from './definitions';
import type { BattleEvent, Who } from './events';
import { entry, type Rulebook } from './rulebook';
import { HERO, isAlive } from './state';
import type { BattleGame, BattleState, Combatant, CombatantId, Enemy, Hero } from './state';

export type Draft<Data> = { -readonly [Field in keyof Data]: Data[Field] };

export interface DraftState extends Draft<BattleState> {
  hero: Draft<Hero>;
  enemies: Draft<Enemy>[];
}

/**
 * The working copy for one step. One cast touches many things in turn, so its parts write to this
 * and `playScene` hands back a new game. Nothing that the old game holds is ever changed.
 */
export interface Scene {
  readonly rules: Rulebook;
  readonly state: DraftState;
  readonly events: BattleEvent[];
  readonly dice: Dice;
  board: Board;
  trigger: Trigger | null;
}

/** Opens on a game, or on another scene to try something without changing it. */
export function openScene(
  rules: Rulebook,
  { state, board, trigger }: Pick<BattleGame, 'state' | 'board' | 'trigger'>,
  dice: Dice,
): Scene {
  const enemies = state.enemies.map((enemy) => ({ ...enemy }));
  const draft = { ...state, hero: { ...state.hero }, enemies };
  return { rules, state: draft, events: [], dice, board, trigger };
}

export function playScene(
  rules: Rulebook,
  game: BattleGame,
  play: (scene: Scene) => void,
): Step<BattleState> {
  const scene = openScene(rules, game, openDice(game.streams.battle));
  play(scene);
  const { state, board, trigger, events, dice } = scene;
  const streams = { ...game.streams, battle: dice.stream() };
  return { game: { ...game, state, board, trigger, streams }, events };
}

export function draftCombatant({ state }: Scene, id: CombatantId): Draft<Combatant> {
  return id === HERO ? state.hero : state.enemies[id - 1];
}

/** Those on a side who still stand. */
export function livingSide({ state }: Scene, side: 'hero' | 'enemies'): Draft<Combatant>[] {
  const combatants: Draft<Combatant>[] = side === 'hero' ? [state.hero] : state.enemies;
  return combatants.filter(isAlive);
}

/** Enemies of one kind are told apart by their place. */
export function whoIs(content: Content, state: BattleState, id: CombatantId): Who {
  if (id === HERO) return { id, name: entry(content.classes, state.hero.kind).name };
  const { kind } = state.enemies[id - 1];
  const { name } = entry(content.enemies, kind);
  const hasTwin = state.enemies.some((other) => other.kind === kind && other.id !== id);
  return { id, name: hasTwin ? `${name} ${id}` : name };
}

export const who = ({ rules, state }: Scene, { id }: Combatant): Who => whoIs(rules, state, id);
