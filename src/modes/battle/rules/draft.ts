import type { Board } from '../../../engine/board';
import type { ClearTrigger } from '../../../engine/game';
import type { Laws } from '../../../engine/laws';
import { openDice, type Dice } from '../../../engine/random';
import type { Step } from '../../../engine/step';
import type { BattleEvent, Who } from './events';
import type { Rulebook } from './rulebook';
import { combatantOf, HERO, isAlive, type BattleGame, type BattleState } from './state';
import type { Combatant, CombatantId, Enemy, Hero, Room, Run, RunMap } from './state';

export type Mutable<Data> = { -readonly [Field in keyof Data]: Data[Field] };

/** A combatant in a draft, which a step may change. */
export type Fighter = Mutable<Combatant>;

export interface DraftState {
  run: Mutable<Omit<Run, 'hero'>> & { hero: Mutable<Hero> };
  map: RunMap;
  room: Mutable<Omit<Room, 'enemies'>> & { enemies: Mutable<Enemy>[] };
}

/**
 * The working copy for one step. One cast touches many things in turn, so its parts write to this
 * and `playDraft` hands back a new game. Nothing that the old game holds is ever changed.
 */
export interface Draft {
  readonly rules: Rulebook;
  readonly state: DraftState;
  /** The same as `state.run.hero`. */
  readonly hero: Mutable<Hero>;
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

/** Opens on a game, or on another draft to try something without changing it. */
export function openDraft(rules: Rulebook, setting: Setting, dice: Dice): Draft {
  const { state, board, trigger, laws } = setting;
  const hero = { ...state.run.hero };
  const copy = { run: { ...state.run, hero }, map: state.map, room: draftRoom(state.room) };
  return {
    rules,
    state: copy,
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

/** The game that a draft has made of the one that it opened on, apart from its dice. */
export function gameAfter(game: BattleGame, { state, board, trigger, laws }: Draft): BattleGame {
  return { ...game, state, board, trigger, laws };
}

export function playDraft(
  rules: Rulebook,
  game: BattleGame,
  play: (draft: Draft) => void,
): Step<BattleState> {
  const draft = openDraft(rules, game, openDice(game.streams.battle));
  play(draft);
  const streams = { ...game.streams, battle: draft.dice.stream() };
  return { game: { ...gameAfter(game, draft), streams }, events: draft.events };
}

export function draftCombatant({ state }: Draft, id: CombatantId): Fighter {
  return combatantOf(state, id);
}

/** Those on a side who still stand. */
export function livingSide({ state, hero }: Draft, side: 'hero' | 'enemies'): Fighter[] {
  const combatants: Fighter[] = side === 'hero' ? [hero] : state.room.enemies;
  return combatants.filter(isAlive);
}

export function whoIs(state: BattleState, id: CombatantId): Who {
  const { kind } = combatantOf(state, id);
  const twins = id === HERO ? [] : state.room.enemies.filter((enemy) => enemy.kind === kind);
  const twinNumber = twins.length > 1 ? twins.findIndex((twin) => twin.id === id) + 1 : null;
  return { id, kind, twinNumber };
}

export const who = ({ state }: Draft, { id }: Combatant): Who => whoIs(state, id);
