/** The steps of a fight. The fight chart says which comes next; these say what happens in it. */
import { signalWindows } from './combos';
import type { Content } from './definitions';
import { who, type Draft } from './draft';
import { announceMove, takeEnemyTurn } from './enemy-turn';
import { burnFuses, thawLocks } from './hazards';
import { POOLS } from './language';
import { rageOf, statOf, triggersOf } from './listeners';
import { entry, locate, percentOf } from './rulebook';
import type { FightAction, FightSignal } from './signals';
import { floorOf, isAlive, type Combatant, type CombatantId, type Enemy } from './state';
import { wearStatuses } from './statuses';
import { react } from './triggers';

export function newCombatant(id: CombatantId, kind: string, health: number): Combatant {
  const clean = { block: 0, statuses: [], windows: [], combosCompleted: 0, counters: {} };
  return { id, kind, health, maxHealth: health, ...clean };
}

export function lineUp(content: Content, encounter: string | null, floor: number): Enemy[] {
  return entry(content.encounters, encounter).enemies.map((id, place, all) => {
    const { health, moves } = entry(content.enemies, id);
    return {
      ...newCombatant(place + 1, id, percentOf(health, locate(content, floor).floor.health)),
      // Twins start a move apart, so that their big blows do not land together.
      move: all.slice(0, place).filter((other) => other === id).length % moves.length,
      column: 0,
      pool: 'ember',
      shaken: 0,
    };
  });
}

function startHeroTurn(draft: Draft): void {
  const { rules, state, hero } = draft;
  const { run, room } = state;
  room.turn++;
  room.casts = 0;
  run.tally = { ...run.tally, turns: run.tally.turns + 1 };
  draft.events.push({ type: 'turnStarted', turn: room.turn, rage: rageOf(rules, state) });

  if (room.turn > 1) hero.block = Math.min(hero.block, statOf(rules, state, 'keptBlock'));
  hero.hand = hero.hand.map((held) =>
    held.cooldown > 0 ? { ...held, cooldown: held.cooldown - 1 } : held,
  );
  signalWindows(draft, hero, { type: 'TURN_STARTED' });
}

/** The swap ends the hero's turn. The enemies answer once the board has come to rest. */
function endHeroTurn(draft: Draft): void {
  draft.events.push({ type: 'turnEnded', who: who(draft, draft.hero) });
  react(draft);
  wearStatuses(draft, draft.hero);
  thawLocks(draft);
}

const ACTIONS: Readonly<Record<FightAction, (draft: Draft) => void>> = {
  startHeroTurn,
  endHeroTurn,
  burnFuses,
  takeEnemyTurn,
};

/** Tells the fight chart, and runs the entry actions of the state that it moves to. */
export function signalFight(draft: Draft, signal: FightSignal): void {
  const { room } = draft.state;
  const { fight, actions } = draft.rules.stepFight(room.fight, signal);
  room.fight = fight;
  draft.events.push({ type: 'fightSignalled', signal });
  for (const action of actions) ACTIONS[action](draft);
  react(draft);
}

/** One thing at a time, so that each can be watched: the fuses, each enemy, then a new turn. */
export function advanceFight(draft: Draft): void {
  const { enemies, fuses } = draft.state.room;
  const alive = enemies.filter(isAlive).map(({ id }) => id);
  signalFight(draft, { type: 'NEXT', alive, hasFuses: fuses.length > 0 });
}

/** Pools and cooldowns start afresh. What an event has given for this fight stays. */
export function beginFight(draft: Draft, encounter: string): void {
  const { rules, state, hero } = draft;
  const { room } = state;
  signalWindows(draft, hero, { type: 'NEW_FIGHT' });
  hero.combosCompleted = 0;
  hero.hand = hero.hand.map((held) => ({ ...held, cooldown: 0 }));
  const { mana } = entry(rules.classes, hero.kind);
  const [extra, most] = [statOf(rules, state, 'startMana'), statOf(rules, state, 'poolSize')];
  const [ember, spark, tide] = POOLS.map((pool) => Math.max(0, Math.min(most, mana[pool] + extra)));
  hero.mana = { ember, spark, tide };

  room.enemies = lineUp(rules, encounter, floorOf(state.map));
  for (const enemy of room.enemies) announceMove(draft, enemy);
  const enemies = room.enemies.map(({ kind }) => kind);
  draft.events.push({ type: 'fightStarted', encounter, enemies });
  signalFight(draft, { type: 'BEGIN' });
}

/** Only a count towards a relic's next firing outlasts a fight. */
export function leaveFight({ rules, hero }: Draft): void {
  const carriesOver = (id: string): boolean =>
    rules.relics.some(
      (relic) =>
        relic.id === id && triggersOf(relic).some(({ counter }) => counter && 'every' in counter),
    );
  hero.counters = Object.fromEntries(
    Object.entries(hero.counters).filter(([id]) => carriesOver(id)),
  );
  hero.block = hero.surges = hero.overcharge = 0;
  hero.statuses = [];
}
