/** A fight's start, and the two ends of the hero's turn. */
import { signalWindows } from './combos';
import { fester } from './damage';
import type { Content } from './definitions';
import { triggerRelics } from './effects';
import { announceMove } from './enemy-turn';
import { thawLocks } from './hazards';
import { relicBonus } from './resources';
import { entry, percentOf, rageOf, stageOf, traitOf } from './rulebook';
import type { Scene } from './scene';
import type { Enemy } from './state';
import { wearStatuses } from './statuses';

export function lineUp(content: Content, encounter: string, fight: number): Enemy[] {
  return entry(content.encounters, encounter).enemies.map((id, place, all) => {
    const kind = entry(content.enemies, id);
    const health = percentOf(kind.health, stageOf(content, fight).health);
    return {
      id: place + 1,
      kind: id,
      health,
      maxHealth: health,
      block: 0,
      statuses: [],
      windows: [],
      combosCompleted: 0,
      // Twins start a move apart, so that their big blows do not land together.
      move: all.slice(0, place).filter((other) => other === id).length % kind.moves.length,
      column: 0,
      pool: 'ember',
      armoured: traitOf(kind, 'armour') !== undefined,
      shaken: 0,
    };
  });
}

export function startHeroTurn(scene: Scene): void {
  const { rules, state } = scene;
  const { hero } = state;
  state.turn++;
  state.tally = { ...state.tally, turns: state.tally.turns + 1 };
  state.initiative = 'hero';
  state.waiting = [];
  state.hasCast = false;
  scene.events.push({ type: 'turnStarted', turn: state.turn, rage: rageOf(rules, state) });

  hero.block = Math.min(hero.block, relicBonus(rules, hero, 'keptBlock'));
  hero.hand = hero.hand.map((held) =>
    held.cooldown > 0 ? { ...held, cooldown: held.cooldown - 1 } : held,
  );
  signalWindows(scene, hero, { type: 'TURN_STARTED' });
  fester(scene, hero);
  triggerRelics(scene, 'turnStart');
}

/** The swap ends the hero's turn. The enemies answer once the board has come to rest. */
export function endHeroTurn(scene: Scene): void {
  const { state } = scene;
  wearStatuses(scene, state.hero);
  thawLocks(scene);
  state.initiative = 'fuses';
  state.waiting = state.enemies.map(({ id }) => id);
}

/** Health, abilities, relics and the board carry over. Everything else starts clean. */
export function startFight(scene: Scene, encounter: string): void {
  const { rules, state } = scene;
  const { hero } = state;
  const { fight } = state.run;
  signalWindows(scene, hero, { type: 'NEW_FIGHT' });
  hero.block = 0;
  hero.statuses = [];
  hero.combosCompleted = 0;
  hero.mana = entry(rules.classes, hero.kind).mana;
  hero.hand = hero.hand.map((held) => ({ ...held, cooldown: 0 }));

  state.path = [...state.path, encounter];
  state.enemies = lineUp(rules, encounter, fight);
  state.target = 1;
  state.turn = 0;
  const enemies = state.enemies.map(({ kind }) => kind);
  scene.events.push({ type: 'fightStarted', fight, encounter, enemies });
  startHeroTurn(scene);
  triggerRelics(scene, 'fightStart');
  for (const enemy of state.enemies) announceMove(scene, enemy);
}
