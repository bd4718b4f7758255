/** Why a command cannot be taken. */
import type { Command } from '../../../engine/commands';
import { sumOf } from '../../../engine/sum';
import { aimRefusal } from './aim';
import { costOf, needsSurge, targetOf } from './cast';
import type { CastCommand, TakeCommand } from './commands';
import type { Content, Result } from './definitions';
import { whoIs } from './draft';
import { resultsOf } from './gambles';
import { goldFor } from './prizes';
import type { Refusal } from './refusal-codes';
import { abilityOf, choicesIn, entry, heldAbility } from './rulebook';
import { owesAnswer } from './run';
import { HERO, isAlive, lanesOnward, type BattleGame, type BattleState } from './state';
import type { CombatantId, Offer, Phase } from './state';

const OFFERING: readonly Phase[] = ['choosingReward', 'camping', 'shopping', 'deciding'];

function turnRefusal(state: BattleState): Refusal | null {
  if (state.run.phase !== 'fighting') return { type: 'wrongPhase', phase: state.run.phase };
  return owesAnswer(state) ? { type: 'enemiesActing' } : null;
}

function targetRefusal(state: BattleState, target: CombatantId): Refusal | null {
  const enemy = state.room.enemies.find(({ id }) => id === target);
  if (!enemy) return { type: target === HERO ? 'needsEnemy' : 'noSuchEnemy' };
  return isAlive(enemy) ? null : { type: 'targetFallen', who: whoIs(state, target) };
}

const hasNoCastLeft = (state: BattleState): boolean =>
  needsSurge(state) && state.run.hero.surges === 0;

/** All but its aim, which needs the board. */
export function castRefusal(
  content: Content,
  state: BattleState,
  command: CastCommand,
): Refusal | null {
  const { hero } = state.run;
  const held = heldAbility(hero, command.ability);
  if (!held) return { type: 'abilityNotHeld', ability: command.ability };
  const outOfTurn = turnRefusal(state);
  if (outOfTurn) return outOfTurn;
  if (hasNoCastLeft(state)) return { type: 'needsSurge' };

  const ability = abilityOf(content, held);
  const { id, pool } = ability;
  if (held.cooldown > 0) return { type: 'coolingDown', ability: id, turns: held.cooldown };
  const [cost, have] = [costOf(content, state, ability), hero.mana[pool]];
  if (have < cost) return { type: 'needsMana', ability: id, pool, cost, have };
  const target = targetOf(state, ability, command);
  if (ability.target === 'enemy') return targetRefusal(state, target);
  return target === HERO ? null : { type: 'onlyOnSelf', ability: id };
}

/** Every cast that would be accepted now once it is aimed, those on the current target first. */
export function legalCasts(content: Content, state: BattleState): CastCommand[] {
  if (turnRefusal(state) || hasNoCastLeft(state)) return [];
  const { run, room } = state;
  const others = room.enemies.filter((enemy) => isAlive(enemy) && enemy.id !== room.target);
  const enemies = [room.target, ...others.map(({ id }) => id)];
  const casts: CastCommand[] = [];
  for (const held of run.hero.hand) {
    const ability = abilityOf(content, held);
    if (held.cooldown > 0 || run.hero.mana[ability.pool] < costOf(content, state, ability))
      continue;
    for (const target of ability.target === 'self' ? [HERO] : enemies) {
      casts.push({ type: 'cast', ability: held.id, target });
    }
  }
  return casts;
}

function tradeRefusal(
  content: Content,
  { run: { hero } }: BattleState,
  { prize }: Offer,
  trade?: string,
): Refusal | null {
  const learns = prize?.type === 'ability';
  if (trade === undefined) {
    const isFull = learns && hero.hand.length >= content.handSize;
    return isFull ? { type: 'handFull' } : null;
  }
  if (!learns) return { type: 'notTradable' };
  return heldAbility(hero, trade) ? null : { type: 'abilityNotHeld', ability: trade };
}

const woundsIn = ({ effects }: Result): number =>
  sumOf(effects, (effect) => (effect.type === 'wound' ? effect.amount : 0));

/** No choice may be the death of the hero, however it goes, and none is sold that would do nothing. */
function choiceRefusal(
  content: Content,
  { run: { hero } }: BattleState,
  offer: Offer,
): Refusal | null {
  if (!offer.choice) return null;
  const choice = entry(choicesIn(content), offer.choice);
  const { effects, gamble } = choice;
  const cost = Math.max(...resultsOf(choice).map(woundsIn));
  const type = gamble ? 'risksDeath' : 'needsHealth';
  if (cost >= hero.health) return { type, cost, have: hero.health };
  const onlyHeals = !offer.prize && effects.every(({ type }) => type === 'heal' || type === 'rest');
  return onlyHeals && hero.health === hero.maxHealth ? { type: 'healthFull' } : null;
}

export function takeRefusal(
  content: Content,
  state: BattleState,
  { index, trade }: TakeCommand,
): Refusal | null {
  const { phase, gold } = state.run;
  if (!OFFERING.includes(phase)) return { type: 'wrongPhase', phase };
  const offer = state.room.offers.find((_, place) => place === index);
  if (!offer) return { type: 'notOnOffer' };
  const price = goldFor(content, offer, trade);
  return (
    tradeRefusal(content, state, offer, trade) ??
    (price > gold ? { type: 'needsGold', cost: price, have: gold } : null) ??
    choiceRefusal(content, state, offer)
  );
}

/** Every way of taking an offer that would be accepted now. */
export function legalTakes(content: Content, state: BattleState): TakeCommand[] {
  const trades = [undefined, ...state.run.hero.hand.map(({ id }) => id)];
  return state.room.offers
    .flatMap((_, index) => trades.map((trade): TakeCommand => ({ type: 'take', index, trade })))
    .filter((command) => takeRefusal(content, state, command) === null);
}

export function battleRefusal(
  content: Content,
  { state, board }: BattleGame,
  command: Command,
): Refusal | null {
  const { phase, hero } = state.run;
  switch (command.type) {
    case 'swap':
      return turnRefusal(state);
    case 'cast': {
      const held = heldAbility(hero, command.ability);
      const refusal = castRefusal(content, state, command);
      return refusal || !held ? refusal : aimRefusal(board, abilityOf(content, held), command.aim);
    }
    case 'target':
      return turnRefusal(state) ?? targetRefusal(state, command.target);
    case 'take':
      return takeRefusal(content, state, command);
    case 'leave':
      return OFFERING.includes(phase) || state.room.decision ? null : { type: 'wrongPhase', phase };
    case 'travel':
      if (phase !== 'choosingRoute') return { type: 'wrongPhase', phase };
      return lanesOnward(state.map).includes(command.lane) ? null : { type: 'noPathThere' };
    case 'finish':
      return null;
  }
}
