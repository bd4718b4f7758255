/** The steps of a fight. The fight chart says which comes next; these say what happens in it. */
import { signalWindows } from './combos';
import type { Content } from './definitions';
import { announceMove, takeEnemyTurn } from './enemy-turn';
import { burnFuses, thawLocks } from './hazards';
import { POOLS } from './language';
import { rageOf, statOf, triggersOf } from './listeners';
import { entry, locate, percentOf } from './rulebook';
import { who, type Scene } from './scene';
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

function startHeroTurn(scene: Scene): void {
  const { rules, state, hero } = scene;
  const { run, room } = state;
  room.turn++;
  room.casts = 0;
  run.tally = { ...run.tally, turns: run.tally.turns + 1 };
  scene.events.push({ type: 'turnStarted', turn: room.turn, rage: rageOf(rules, state) });

  if (room.turn > 1) hero.block = Math.min(hero.block, statOf(rules, state, 'keptBlock'));
  hero.hand = hero.hand.map((held) =>
    held.cooldown > 0 ? { ...held, cooldown: held.cooldown - 1 } : held,
  );
  signalWindows(scene, hero, { type: 'TURN_STARTED' });
}

/** The swap ends the hero's turn. The enemies answer once the board has come to rest. */
function endHeroTurn(scene: Scene): void {
  scene.events.push({ type: 'turnEnded', who: who(scene, scene.hero) });
  react(scene);
  wearStatuses(scene, scene.hero);
  thawLocks(scene);
}

const ACTIONS: Readonly<Record<FightAction, (scene: Scene) => void>> = {
  startHeroTurn,
  endHeroTurn,
  burnFuses,
  takeEnemyTurn,
};

/** Tells the fight chart, and runs the entry actions of the state that it moves to. */
export function signalFight(scene: Scene, signal: FightSignal): void {
  const { room } = scene.state;
  const { fight, actions } = scene.rules.stepFight(room.fight, signal);
  room.fight = fight;
  scene.events.push({ type: 'fightSignalled', signal });
  for (const action of actions) ACTIONS[action](scene);
  react(scene);
}

/** One thing at a time, so that each can be watched: the fuses, each enemy, then a new turn. */
export function advanceFight(scene: Scene): void {
  const { enemies, fuses } = scene.state.room;
  const standing = enemies.filter(isAlive).map(({ id }) => id);
  signalFight(scene, { type: 'NEXT', standing, hasFuses: fuses.length > 0 });
}

/** Pools and cooldowns start afresh. What an event has given for this fight stays. */
export function beginFight(scene: Scene, encounter: string): void {
  const { rules, state, hero } = scene;
  const { room } = state;
  signalWindows(scene, hero, { type: 'NEW_FIGHT' });
  hero.combosCompleted = 0;
  hero.hand = hero.hand.map((held) => ({ ...held, cooldown: 0 }));
  const { mana } = entry(rules.classes, hero.kind);
  const [extra, most] = [statOf(rules, state, 'startMana'), statOf(rules, state, 'poolSize')];
  const [ember, spark, tide] = POOLS.map((pool) => Math.max(0, Math.min(most, mana[pool] + extra)));
  hero.mana = { ember, spark, tide };

  room.enemies = lineUp(rules, encounter, floorOf(state.map));
  for (const enemy of room.enemies) announceMove(scene, enemy);
  const enemies = room.enemies.map(({ kind }) => kind);
  scene.events.push({ type: 'fightStarted', encounter, enemies });
  signalFight(scene, { type: 'BEGIN' });
}

/** Only a count towards a relic's next firing outlasts a fight. */
export function leaveFight({ rules, hero }: Scene): void {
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
