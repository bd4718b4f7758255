/** The steps of a run. The run chart says which phase comes next; these say what happens in it. */
import { InputError, quote } from '../input-error';
import { pick } from '../random';
import type { Content } from './definitions';
import { takeEnemyTurn } from './enemy-turn';
import { startFight, startHeroTurn } from './fight';
import { burnFuses } from './hazards';
import { offerEncounters, offerRewards, unclaimedRelics } from './offers';
import { heal } from './resources';
import { entry, percentOf, stageOf } from './rulebook';
import type { Scene } from './scene';
import type { RunSignal } from './signals';
import { HERO, isAlive, isDecided, type BattleState, type Reward } from './state';

/** A hero with no fight yet: `startRun` comes next. */
export function newRun(content: Content, classId: string | undefined): BattleState {
  const heroClass = content.classes.find(({ id }) => id === classId?.toLowerCase());
  if (!heroClass) {
    const problem = classId ? `${quote(classId)} is not a class` : 'A Battle needs a class';
    throw new InputError(`${problem}. Choose ${content.classes.map(({ id }) => id).join(', ')}.`);
  }
  return {
    run: { phase: 'fighting', fight: 1, fights: content.stages.length },
    hero: {
      id: HERO,
      kind: heroClass.id,
      health: heroClass.health,
      maxHealth: heroClass.health,
      block: 0,
      statuses: [],
      windows: [],
      combosCompleted: 0,
      mana: heroClass.mana,
      hand: heroClass.hand.map((id) => ({ id, upgraded: false, cooldown: 0 })),
      relics: [heroClass.relic],
    },
    path: [],
    rewards: [],
    encounters: [],
    tally: { turns: 0, combos: 0, bestHit: 0 },
    enemies: [],
    target: 1,
    turn: 0,
    hasCast: false,
    initiative: 'hero',
    waiting: [],
    fuses: [],
    locks: [],
  };
}

export function startRun(scene: Scene): void {
  startFight(scene, pick(scene.dice, scene.rules.stages[0].encounters));
}

function giveReward({ rules, state: { hero }, events }: Scene, reward: Reward): void {
  const { type, id } = reward;
  events.push({ type: 'rewardTaken', reward });
  if (type === 'ability') {
    hero.hand = [...hero.hand, { id, upgraded: false, cooldown: 0 }];
  } else if (type === 'upgrade') {
    hero.hand = hero.hand.map((held) => (held.id === id ? { ...held, upgraded: true } : held));
  } else {
    hero.relics = [...hero.relics, id];
    const { rule } = entry(rules.relics, id);
    if (rule.type !== 'raises' || rule.stat !== 'maxHealth') return;
    hero.maxHealth += rule.amount;
    hero.health += rule.amount;
  }
}

function gatherSpoils(scene: Scene): void {
  const { rules, state } = scene;
  const { hero } = state;
  const { rest } = stageOf(rules, state.run.fight);
  heal(scene, hero, percentOf(hero.maxHealth - hero.health, rest), { type: 'rest', name: 'Rest' });
  if (entry(rules.encounters, state.path[state.path.length - 1]).rank === 'elite') {
    for (const relic of unclaimedRelics(scene).slice(0, 1)) giveReward(scene, relic);
  }
  state.rewards = offerRewards(scene);
}

/** Tells the run chart, and sets up whichever phase it moves to. */
export function signalRun(scene: Scene, signal: RunSignal, chosen = 0): void {
  const { rules, state, events } = scene;
  const encounter = state.encounters[chosen];
  state.run = rules.stepRun(state.run, signal);
  state.rewards = [];
  state.encounters = [];
  events.push({ type: 'runSignalled', signal });
  const { phase, fight } = state.run;
  switch (phase) {
    case 'choosingReward':
      return gatherSpoils(scene);
    case 'choosingEncounter':
      state.encounters = offerEncounters(scene);
      return;
    case 'fighting':
      return startFight(scene, encounter);
    default:
      events.push({ type: 'runEnded', classId: state.hero.kind, outcome: phase, fight });
  }
}

export function takeReward(scene: Scene, index: number): void {
  giveReward(scene, scene.state.rewards[index]);
  signalRun(scene, { type: 'REWARD_TAKEN' });
}

/** A fallen hero has lost, even if the last enemy fell to the same blow. */
function settleFight(scene: Scene): void {
  const { rules, state } = scene;
  const { hero, path, run, turn: turns } = state;
  state.initiative = 'hero';
  state.waiting = [];
  if (!isAlive(hero)) return signalRun(scene, { type: 'HERO_FELL' });
  const { id: encounter, rank } = entry(rules.encounters, path[path.length - 1]);
  const { health, combosCompleted: combos } = hero;
  scene.events.push({ type: 'fightWon', fight: run.fight, encounter, rank, turns, combos, health });
  signalRun(scene, { type: 'FIGHT_WON' });
}

export function owesAnswer(state: BattleState): boolean {
  return state.run.phase === 'fighting' && (state.initiative !== 'hero' || isDecided(state));
}

/** One thing at a time, so that each can be watched: the fuses, each enemy, then a new turn. */
export function answer(scene: Scene): void {
  const { state } = scene;
  if (isDecided(state)) return settleFight(scene);
  if (state.initiative === 'fuses') {
    state.initiative = 'enemies';
    if (state.fuses.length > 0) return burnFuses(scene);
  }
  const next = state.enemies.find((enemy) => isAlive(enemy) && state.waiting.includes(enemy.id));
  if (!next) return startHeroTurn(scene);
  state.waiting = state.waiting.filter((id) => id > next.id);
  takeEnemyTurn(scene, next);
}
