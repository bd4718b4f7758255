/** Why a command cannot be taken, in words for the player. */
import type { Command } from '../../../engine/commands';
import { quote } from '../../../engine/input-error';
import { capitalised, counted } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import { whoName } from '../text/names';
import { aimRefusal } from './aim';
import { costOf, needsSurge, targetOf } from './cast';
import type { CastCommand, TakeCommand } from './commands';
import type { Content } from './definitions';
import { whoIs } from './draft';
import { goldFor } from './prizes';
import { abilityOf, choicesIn, entry, heldAbility } from './rulebook';
import { owesAnswer } from './run';
import { HERO, isAlive, lanesOnward, type BattleGame, type BattleState } from './state';
import type { CombatantId, Offer, Phase } from './state';

const BUSY_WITH: Readonly<Record<Phase, string>> = {
  choosingRoute: 'Choose the next room first.',
  fighting: 'Finish the fight first.',
  choosingReward: 'Take a reward or decline first.',
  camping: 'Rest, upgrade or leave the camp first.',
  shopping: 'Leave the shop first.',
  deciding: 'Make your choice or walk on first.',
  victory: 'The run is over.',
  defeat: 'The run is over.',
};

const OFFERING: readonly Phase[] = ['choosingReward', 'camping', 'shopping', 'deciding'];

function turnRefusal(state: BattleState): string | null {
  if (state.run.phase !== 'fighting') return BUSY_WITH[state.run.phase];
  return owesAnswer(state) ? 'Wait for your turn.' : null;
}

function targetRefusal(content: Content, state: BattleState, target: CombatantId): string | null {
  const enemy = state.room.enemies.find(({ id }) => id === target);
  if (!enemy) return target === HERO ? 'Choose an enemy as the target.' : 'There is no such enemy.';
  if (isAlive(enemy)) return null;
  return `${whoName(whoIs(state, target))} has already fallen.`;
}

const hasNoCastLeft = (state: BattleState): boolean =>
  needsSurge(state) && state.run.hero.surges === 0;

/** All but its aim, which needs the board. */
export function castRefusal(
  content: Content,
  state: BattleState,
  command: CastCommand,
): string | null {
  const { hero } = state.run;
  const held = heldAbility(hero, command.ability);
  if (!held) return `You have no ability called ${quote(command.ability)}.`;
  const outOfTurn = turnRefusal(state);
  if (outOfTurn) return outOfTurn;
  if (hasNoCastLeft(state)) return 'Another cast needs a Surge. Swap two gems to end the turn.';

  const ability = abilityOf(content, held);
  const { name, pool } = ability;
  if (held.cooldown > 0) return `${t(name)} is ready in ${counted(held.cooldown, 'turn')}.`;
  const [cost, mana] = [costOf(content, state, ability), hero.mana[pool]];
  if (mana < cost)
    return `${t(name)} needs ${cost} ${capitalised(pool)} mana, and you have ${mana}.`;
  const target = targetOf(state, ability, command);
  if (ability.target === 'enemy') return targetRefusal(content, state, target);
  return target === HERO ? null : `${t(name)} can only be cast on yourself.`;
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
): string | null {
  const learns = prize?.type === 'ability';
  if (trade === undefined) {
    const isFull = learns && hero.hand.length >= content.handSize;
    return isFull ? 'Your hand is full. Choose an ability to give up.' : null;
  }
  if (!learns) return 'An ability can only be traded for another.';
  return heldAbility(hero, trade) ? null : `You have no ability called ${quote(trade)}.`;
}

/** No choice may be the death of the hero, and none is sold that would do nothing. */
function choiceRefusal(
  content: Content,
  { run: { hero } }: BattleState,
  offer: Offer,
): string | null {
  if (!offer.choice) return null;
  const { effects } = entry(choicesIn(content), offer.choice);
  const lost = effects.reduce((sum, each) => sum + (each.type === 'wound' ? each.amount : 0), 0);
  if (lost >= hero.health) return `That costs ${lost} health, and you have ${hero.health}.`;
  const onlyHeals = !offer.prize && effects.every(({ type }) => type === 'heal' || type === 'rest');
  return onlyHeals && hero.health === hero.maxHealth ? 'Your health is already full.' : null;
}

export function takeRefusal(
  content: Content,
  state: BattleState,
  { index, trade }: TakeCommand,
): string | null {
  const { phase, gold } = state.run;
  if (!OFFERING.includes(phase)) return BUSY_WITH[phase];
  const offer = state.room.offers.find((_, place) => place === index);
  if (!offer) return 'That is not on offer.';
  const price = goldFor(content, offer, trade);
  return (
    tradeRefusal(content, state, offer, trade) ??
    (price > gold ? `That costs ${price} gold, and you have ${gold}.` : null) ??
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
): string | null {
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
      return turnRefusal(state) ?? targetRefusal(content, state, command.target);
    case 'take':
      return takeRefusal(content, state, command);
    case 'leave':
      return OFFERING.includes(phase) || state.room.decision ? null : BUSY_WITH[phase];
    case 'travel':
      if (phase !== 'choosingRoute') return BUSY_WITH[phase];
      return lanesOnward(state.map).includes(command.lane)
        ? null
        : 'No path leads there from here.';
    case 'finish':
      return null;
  }
}
