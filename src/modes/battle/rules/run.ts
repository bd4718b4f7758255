/** The steps of a run. The run chart says which phase comes next; these say what happens in it. */
import { pick } from '../../../engine/random';
import { dealHand } from './dealt-hand';
import type { Content, FightKind } from './definitions';
import { draftRoom, type Draft } from './draft';
import { applyEffects } from './effects';
import { advanceFight, beginFight, leaveFight, newCombatant, signalFight } from './fight';
import { drawFloors } from './map';
import { campOffers, drawPrizes, offersFor, shopOffers, spoilsOf } from './offers';
import { givePrize } from './prizes';
import { changeGold } from './resources';
import { entry } from './rulebook';
import type { RunSetup } from './setup';
import type { RunAction, RunSignal } from './signals';
import { emptyRoom, floorOf, HERO, isAlive, isDecided, type BattleState } from './state';

/** A hero with no map, hand or relic yet: `startRun` comes next. */
export function newRun(content: Content, { classId, depth, kit }: RunSetup): BattleState {
  const { health, mana } = entry(content.classes, classId);
  const stores = { mana, surges: 0, overcharge: 0, hand: [], relics: [] };
  return {
    run: {
      phase: 'choosingRoute',
      depth,
      kit,
      hero: { ...newCombatant(HERO, classId, health), ...stores },
      gold: 0,
      events: [],
      tally: { turns: 0, combos: 0, fightsWon: 0, bestHit: 0, bestCombo: null, lastBlow: null },
    },
    map: { floors: [], path: [] },
    room: emptyRoom('camp', null),
  };
}

/** Opens the room that the chart has just added to the path. */
function enterRoom({ state, events }: Draft, id: string | null): void {
  const floor = floorOf(state.map);
  const { kind } = state.map.floors[floor][state.map.path[floor]];
  state.room = draftRoom(emptyRoom(kind, id));
  events.push({ type: 'roomEntered', floor, kind, id });
}

export function goldEarned({ economy }: Content, points: number): number {
  return Math.min(economy.mostGold, economy.purse + Math.floor(points / economy.pointsPerGold));
}

const ACTIONS: Readonly<Record<RunAction, (draft: Draft) => void>> = {
  startFight(draft) {
    const { map } = draft.state;
    const { encounter } = map.floors[floorOf(map)][map.path[floorOf(map)]];
    const { id } = entry(draft.rules.encounters, encounter);
    enterRoom(draft, id);
    beginFight(draft, id);
  },
  gatherSpoils(draft) {
    const { rules, state, hero } = draft;
    const { room } = state;
    leaveFight(draft);
    changeGold(draft, goldEarned(rules, room.points));
    if (room.kind === 'boss') {
      const cause = { type: 'rest', id: '' } as const;
      applyEffects(draft, { caster: hero, target: hero, cause }, rules.economy.afterBoss);
    }
    const relics = room.kind === 'elite' ? drawPrizes(draft, 'relic').slice(0, 1) : [];
    for (const relic of relics) givePrize(draft, relic);
    room.offers = spoilsOf(draft);
  },
  pitchCamp(draft) {
    enterRoom(draft, null);
    draft.state.room.offers = campOffers(draft);
  },
  stockShop(draft) {
    enterRoom(draft, null);
    draft.state.room.offers = shopOffers(draft);
  },
  meetEvent(draft) {
    const { rules, state, dice } = draft;
    const unmet = rules.events.filter(({ id }) => !state.run.events.includes(id));
    const event = pick(dice, unmet.length > 0 ? unmet : rules.events);
    state.run.events = [...state.run.events, event.id];
    enterRoom(draft, event.id);
    state.room.offers = offersFor(draft, event.choices);
  },
  withdrawOffers({ state }) {
    state.room.offers = [];
  },
  endRun({ state: { run, map }, hero, events }) {
    const outcome = run.phase === 'victory' ? 'victory' : 'defeat';
    const floor = floorOf(map);
    events.push({ type: 'runEnded', classId: hero.kind, depth: run.depth, outcome, floor });
  },
};

/** Tells the run chart, and runs the actions of the states that it leaves and enters. */
export function signalRun(draft: Draft, signal: RunSignal): void {
  const { rules, state, events } = draft;
  const { phase, map, actions } = rules.stepRun(state.run.phase, state.map, signal);
  state.run.phase = phase;
  state.map = map;
  events.push({ type: 'runSignalled', signal });
  for (const action of actions) ACTIONS[action](draft);
}

export function startRun(draft: Draft): void {
  const { rules, state, hero, dice } = draft;
  state.map = { floors: drawFloors(rules, dice), path: [] };
  const { hand, relic } = entry(rules.classes, hero.kind).kits[state.run.kit];
  const abilities = hand === 'dealt' ? dealHand(rules, hero.kind, dice) : hand;
  hero.hand = abilities.map((id) => ({ id, upgraded: false, cooldown: 0 }));
  givePrize(draft, { type: 'relic', id: relic });
  signalRun(draft, { type: 'TRAVEL', lane: 0 });
}

/** A fallen hero has lost, even if the last enemy fell to the same blow. */
function settleFight(draft: Draft): void {
  const { run, room } = draft.state;
  if (!isAlive(run.hero)) {
    signalFight(draft, { type: 'HERO_FELL' });
    return signalRun(draft, { type: 'HERO_FELL' });
  }
  signalFight(draft, { type: 'ENEMIES_FELL' });
  run.tally = { ...run.tally, fightsWon: run.tally.fightsWon + 1 };
  draft.events.push({ type: 'fightWon', kind: room.kind as FightKind, turns: room.turn });
  signalRun(draft, { type: 'FIGHT_WON' });
}

export function owesAnswer(state: BattleState): boolean {
  if (state.run.phase !== 'fighting') return false;
  return state.room.fight.state !== 'heroTurn' || isDecided(state);
}

export function answer(draft: Draft): void {
  if (isDecided(draft.state)) settleFight(draft);
  else advanceFight(draft);
}
