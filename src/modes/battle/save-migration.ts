/**
 * Turns a run of version 0.1 (rules 1: seven fights in a row) into one of today's. The hero, the
 * board and the fight stay as they are, and a map is drawn around them. Its chance comes from the
 * saved streams, so one save always gives one map.
 */
import type { Command } from '../../engine/commands';
import type { Game } from '../../engine/game';
import type { Dice } from '../../engine/random';
import type { Content, RoomKind } from './rules/definitions';
import { draftRoom, playDraft, type Draft } from './rules/draft';
import { leaveFight } from './rules/fight';
import { POOLS } from './rules/language';
import { lawsOf, statOf } from './rules/listeners';
import { drawFloors, type Site } from './rules/map';
import { battle } from './rules/mode';
import { shopOffers } from './rules/offers';
import { abilityOf, entry, heldAbility } from './rules/rulebook';
import { emptyRoom, HERO, type BattleGame, type BattleState, type Combatant } from './rules/state';
import type { ComboWindow, Enemy, Hero, Prize, Room, RunMap, RunTotals } from './rules/state';

export const FIRST_PHASES = [
  'fighting',
  'choosingReward',
  'choosingEncounter',
  'victory',
  'defeat',
] as const;

/** What is needed of a state under rules 1. A game is saved only at rest, so it is the hero's turn. */
export interface FirstState extends Pick<Room, 'target' | 'turn' | 'fuses' | 'locks'> {
  readonly run: { readonly phase: (typeof FIRST_PHASES)[number] };
  readonly hero: Omit<Hero, 'counters' | 'surges' | 'overcharge'>;
  /** The encounters so far, ending with the one under way or just ended. */
  readonly path: readonly string[];
  readonly rewards: readonly Prize[];
  readonly encounters: readonly string[];
  readonly tally: Pick<RunTotals, 'turns' | 'combos' | 'bestHit'>;
  readonly enemies: readonly (Omit<Enemy, 'counters'> & { readonly armoured: boolean })[];
  readonly hasCast: boolean;
}

/** Where each of the seven fights lies: mostly a little early, since its hero has fewer prizes. */
export const FLOOR_OF_FIGHT = [0, 2, 3, 6, 7, 11, 14] as const;

const ELITES = ['frozen-quarry', 'black-vault', 'geode-rite', 'cinder-nest'];
const BOSSES = ['magma-core', 'glacier-throne', 'prism-crypt'];
const LAST_BOSS = 'prism-crypt';

/** All its other combos had two steps. */
const THREE_STEP_COMBOS = [
  ...['elemental-burst', 'storm-caller', 'warriors-onslaught'],
  ...['assassinate', 'thousand-cuts', 'prismatic-ruin'],
];

function fightAt(encounter: string): Site {
  if (BOSSES.includes(encounter)) return { kind: 'boss', encounter };
  return { kind: ELITES.includes(encounter) ? 'elite' : 'fight', encounter };
}

const stopAt = (kind: RoomKind): Site => ({ kind, encounter: null });

/** The fight under way, just ended or about to be chosen, from 0. */
const fightOf = ({ run, path }: FirstState): number =>
  path.length - (run.phase === 'choosingEncounter' ? 0 : 1);

/** The rooms that a new run would have had a prize from, and this one has not. */
const roomsSkipped = (old: FirstState): number => FLOOR_OF_FIGHT[fightOf(old)] - fightOf(old);

/** A hero who is far behind gets to spend before meeting a new enemy. */
const shopsFirst = (old: FirstState): boolean =>
  old.run.phase === 'choosingEncounter' && roomsSkipped(old) > 1;

/** The floors that are not left to chance, and the one that the hero is on. */
function fixedFloors(old: FirstState): { sites: Map<number, Site[]>; floor: number } {
  const [fightFloor, lastFloor] = [FLOOR_OF_FIGHT[fightOf(old)], FLOOR_OF_FIGHT[6]];
  const sites = new Map<number, Site[]>([[lastFloor, [fightAt(LAST_BOSS)]]]);
  const fought = old.path.map(fightAt);
  const isChoosing = old.run.phase === 'choosingEncounter';
  // The fight just won moves to the floor before the next, unless a shop stands there.
  const justLeft = isChoosing && !shopsFirst(old) ? fought.splice(-1) : [stopAt('shop')];
  fought.forEach((site, fight) => sites.set(FLOOR_OF_FIGHT[fight], [site]));
  if (isChoosing) sites.set(fightFloor - 1, justLeft).set(fightFloor, old.encounters.map(fightAt));
  if (roomsSkipped(old) > 1 && fightFloor < lastFloor) {
    sites.set(fightFloor + 1, [stopAt('shop'), stopAt('camp')]);
  }
  return { sites, floor: fightFloor - (isChoosing ? 1 : 0) };
}

/** A floor with one room is reached from every lane, and leads to every lane. */
function drawMap(content: Content, dice: Dice, old: FirstState): RunMap {
  const { sites, floor: reached } = fixedFloors(old);
  let index = 0;
  const acts = content.acts.map((act) => ({
    ...act,
    floors: act.floors.map((floor) => {
      const rooms = sites.get(index++)?.map(({ kind }) => kind);
      return rooms ? { ...floor, rooms } : floor;
    }),
  }));
  const floors = drawFloors({ ...content, acts }, dice).map((places, floor) =>
    places.map((place, lane) => ({ ...place, ...sites.get(floor)?.[lane] })),
  );
  const path = [0];
  for (let floor = 0; floor < reached; floor++) path.push(floors[floor][path[floor]].next[0]);
  return { floors, path };
}

/** Some combos have gained a step since, so a window keeps the number of steps that it has to go. */
function windowFrom(content: Content, window: ComboWindow): ComboWindow {
  const toGo = (THREE_STEP_COMBOS.includes(window.combo) ? 3 : 2) - window.step;
  const { steps } = entry(content.combos, window.combo);
  return window.step === 0 ? window : { ...window, step: Math.max(1, steps.length - toGo) };
}

function combatantFrom<Old extends Omit<Combatant, 'counters'>>(
  content: Content,
  old: Old,
): Old & Combatant {
  const windows = old.windows.map((window) => windowFrom(content, window));
  return { ...old, windows, counters: {} };
}

function enemyFrom(content: Content, { armoured, ...old }: FirstState['enemies'][number]): Enemy {
  const statuses = armoured ? [...old.statuses, { id: 'armour', stacks: 1 }] : old.statuses;
  return combatantFrom(content, { ...old, statuses });
}

function fightStateOf({ run, hero, enemies }: FirstState): Room['fight']['state'] {
  if (hero.health === 0) return 'lost';
  return run.phase !== 'fighting' && enemies.every(({ health }) => health === 0)
    ? 'won'
    : 'heroTurn';
}

/** All but the map. */
function stateFrom(content: Content, old: FirstState): BattleState {
  const { run, hero, path, target, turn, fuses, locks } = old;
  const { kind, encounter } = fightAt(path[path.length - 1]);
  const fight = { state: fightStateOf(old), actor: HERO };
  const fightsWon = path.length - (fight.state === 'won' ? 0 : 1);
  const { purse, prices } = content.economy;
  return {
    run: {
      phase: run.phase === 'choosingEncounter' ? 'choosingRoute' : run.phase,
      depth: 0,
      kit: 0,
      hero: { ...combatantFrom(content, hero), surges: 0, overcharge: 0 },
      gold: fightsWon * purse + roomsSkipped(old) * prices.relic,
      events: [],
      tally: { ...old.tally, fightsWon, bestCombo: null, lastBlow: null },
    },
    map: { floors: [], path: [] },
    room: {
      ...emptyRoom(kind, encounter),
      ...{ fight, target, turn, fuses, locks },
      offers: old.rewards.map((prize) => ({ choice: null, prize, gold: 0 })),
      enemies: old.enemies.map((enemy) => enemyFrom(content, enemy)),
      casts: old.hasCast ? 1 : 0,
    },
  };
}

/** Pools are smaller now, and what does not fit in one is Overcharge. */
function spillMana({ rules, state, hero }: Draft): void {
  for (const pool of POOLS) {
    const excess = Math.max(0, hero.mana[pool] - statOf(rules, state, 'poolSize'));
    hero.mana = { ...hero.mana, [pool]: hero.mana[pool] - excess };
    hero.overcharge += excess;
  }
}

/** A cast that was accepted at its old price is not refused at its new one. */
function payFor({ rules, hero }: Draft, pending: Command | null): void {
  const held = pending?.type === 'cast' && heldAbility(hero, pending.ability);
  if (!held) return;
  const { pool, cost } = abilityOf(rules, held);
  hero.mana = { ...hero.mana, [pool]: Math.max(hero.mana[pool], cost) };
}

function openShop(draft: Draft): void {
  const { state } = draft;
  state.run.phase = 'shopping';
  state.room = draftRoom(emptyRoom('shop', null));
  state.room.offers = shopOffers(draft);
}

/**
 * A pending command that can no longer be played as it stands is dropped, and costs nothing: a cast
 * that now needs an aim, or the choice of a fight that now lies beyond a shop.
 */
export function migrateRun(
  saved: Game<FirstState>,
  pending: Command | null,
): { game: BattleGame; pending: Command | null } {
  const { rules } = battle;
  const old = saved.state;
  // Rules 2 brought this shape. A later number would claim that its seed deals this run today.
  const start = { ...saved, rules: 2, state: stateFrom(rules, old) };
  const { game } = playDraft(rules, start, (draft) => {
    draft.state.map = drawMap(rules, draft.dice, old);
    draft.laws = lawsOf(rules, draft.state);
    spillMana(draft);
    payFor(draft, pending);
    if (old.run.phase === 'choosingReward' || old.run.phase === 'choosingEncounter')
      leaveFight(draft);
    if (shopsFirst(old)) openShop(draft);
  });
  return { game, pending: pending && !battle.refusal?.(game, pending) ? pending : null };
}
