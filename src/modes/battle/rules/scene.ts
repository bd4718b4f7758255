import type { Board } from '../../../engine/board';
import type { ClearTrigger } from '../../../engine/game';
import type { Laws } from '../../../engine/laws';
import { openDice, type Dice } from '../../../engine/random';
import type { Step } from '../../../engine/step';
import type { BattleEvent, Who } from './events';
import type { Rulebook } from './rulebook';
import { combatantOf, HERO, isAlive } from './state';
import type { BattleGame, BattleState, Combatant, CombatantId, Enemy, Hero } from './state';
import type { Room, Run, RunMap } from './state';

export type Draft<Data> = { -readonly [Field in keyof Data]: Data[Field] };

export interface DraftState {
  run: Draft<Omit<Run, 'hero'>> & { hero: Draft<Hero> };
  map: RunMap;
  room: Draft<Omit<Room, 'enemies'>> & { enemies: Draft<Enemy>[] };
}

/**
 * The working copy for one step. One cast touches many things in turn, so its parts write to this
 * and `playScene` hands back a new game. Nothing that the old game holds is ever changed.
 */
export interface Scene {
  readonly rules: Rulebook;
  readonly state: DraftState;
  /** The same as `state.run.hero`. */
  readonly hero: Draft<Hero>;
  readonly events: BattleEvent[];
  /** How many of the events the triggers have heard. */
  heard: number;
  readonly dice: Dice;
  board: Board;
  trigger: ClearTrigger | null;
  laws?: Laws;
  /** In a rehearsal that looks past the swap, which may yet save them, the hero keeps 1 health. */
  sparesHero: boolean;
}

export type Setting = Pick<BattleGame, 'state' | 'board' | 'trigger' | 'laws'>;

export function draftRoom(room: Room): DraftState['room'] {
  return { ...room, enemies: room.enemies.map((enemy) => ({ ...enemy })) };
}

/** Opens on a game, or on another scene to try something without changing it. */
export function openScene(rules: Rulebook, setting: Setting, dice: Dice): Scene {
  const { state, board, trigger, laws } = setting;
  const hero = { ...state.run.hero };
  const draft = { run: { ...state.run, hero }, map: state.map, room: draftRoom(state.room) };
  return {
    rules,
    state: draft,
    hero,
    events: [],
    heard: 0,
    dice,
    board,
    trigger,
    laws,
    sparesHero: false,
  };
}

/** The game that a scene has made of the one that it opened on, apart from its dice. */
export function gameAfter(game: BattleGame, { state, board, trigger, laws }: Scene): BattleGame {
  return { ...game, state, board, trigger, laws };
}

export function playScene(
  rules: Rulebook,
  game: BattleGame,
  play: (scene: Scene) => void,
): Step<BattleState> {
  const scene = openScene(rules, game, openDice(game.streams.battle));
  play(scene);
  const streams = { ...game.streams, battle: scene.dice.stream() };
  return { game: { ...gameAfter(game, scene), streams }, events: scene.events };
}

export function draftCombatant({ state }: Scene, id: CombatantId): Draft<Combatant> {
  return combatantOf(state, id);
}

/** Those on a side who still stand. */
export function livingSide({ state, hero }: Scene, side: 'hero' | 'enemies'): Draft<Combatant>[] {
  const combatants: Draft<Combatant>[] = side === 'hero' ? [hero] : state.room.enemies;
  return combatants.filter(isAlive);
}

export function whoIs(state: BattleState, id: CombatantId): Who {
  const { kind } = combatantOf(state, id);
  const twins = id === HERO ? [] : state.room.enemies.filter((enemy) => enemy.kind === kind);
  const twinNumber = twins.length > 1 ? twins.findIndex((twin) => twin.id === id) + 1 : null;
  return { id, kind, twinNumber };
}

export const who = ({ state }: Scene, { id }: Combatant): Who => whoIs(state, id);
