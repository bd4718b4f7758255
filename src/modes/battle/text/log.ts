import type { GameEvent } from '../../../engine/events';
import { printCell } from '../../../engine/notation';
import { counted, joined, listed } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { Named } from '../rules/definitions';
import type { BattleEvent, DamagePart, HitEvent } from '../rules/events';
import { choicesIn, entry } from '../rules/rulebook';
import { HERO, type Cause } from '../rules/state';
import { CONTENT } from '../content';
import { damageText, gainOrLose, stacksText } from './effects';
import { payoffText } from './entries';
import {
  abilityName,
  causeName,
  columnName,
  POOL_NAMES,
  prizeName,
  ROOM_NAMES,
  statusName,
} from './names';
import { whoName } from './names';

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

/** The sum behind a hit: `8 Lightning + 1 Strength, ×2 Elemental Burst`. */
function partsText(parts: readonly DamagePart[]): string {
  const adds = parts.filter(({ type }) => type === 'add');
  const scales = parts.filter(({ type }) => type === 'scale');
  return [
    adds.map(({ value, from }) => `${value} ${causeName(from)}`).join(' + '),
    ...scales.map(({ value, from }) => `×${value / 100} ${causeName(from)}`),
  ].join(', ');
}

const changeLine = (amount: number, noun: string): string => `You ${gainOrLose(amount, noun)}.`;

function hitLine(hit: HitEvent): string {
  const { source, target, cause, amount, damageType, parts, blocked } = hit;
  if (cause.type === 'choice') return changeLine(blocked - amount, 'health');
  const sum = parts.length > 1 || cause.type === 'combo' ? ` (${partsText(parts)})` : '';
  const stopped = blocked > 0 ? ` Block stops ${blocked} more.` : '';
  const landed = damageText(amount - blocked, damageType);
  // A move is announced by a line of its own, but a trait is not.
  const whose = source && cause.type === 'trait' ? `${whoName(source)}'s ` : '';
  return `${whoName(target)} takes ${landed} from ${whose}${causeName(cause)}${sum}.${stopped}`;
}

const giverName = (cause: Cause): string => (cause.type === 'gems' ? 'gems' : causeName(cause));

function manaLine({ pool, amount, overflow, cause }: EventOf<'manaGained'>): string {
  const gained = `You gain ${amount} ${POOL_NAMES[pool]} mana from ${giverName(cause)}.`;
  const spilt = `The ${POOL_NAMES[pool]} pool is full, so ${overflow} becomes Overcharge.`;
  return joined([amount > 0 && gained, overflow > 0 && spilt]);
}

function prizeLine({ prize, traded }: EventOf<'prizeTaken'>): string {
  const verb = { relic: 'gain the', ability: 'learn', upgrade: 'upgrade' }[prize.type];
  return `You ${verb} ${prizeName(prize)}${traded ? ` in place of ${abilityName(traded)}` : ''}.`;
}

function roomLine({ floor, kind, id }: EventOf<'roomEntered'>): string {
  const rooms: readonly Named[] = kind === 'event' ? CONTENT.events : CONTENT.encounters;
  const name = id && entry(rooms, id).name;
  return `Room ${floor + 1}: ${name ? t(name) : ROOM_NAMES[kind]}.`;
}

const BOARD_CHANGES = { convert: 'recoloured', blast: 'blasted', dull: 'dulled' } as const;

/** A sentence for the log, or null for an event that the log leaves out. */
export function logLine(event: GameEvent): string | null {
  switch (event.type) {
    case 'roomEntered':
      return roomLine(event);
    case 'turnStarted':
      return `Turn ${event.turn}.${event.rage > 0 ? ` Rage adds ${event.rage} to every enemy hit.` : ''}`;
    case 'abilityCast': {
      const on = event.target.id === HERO ? '' : ` on ${whoName(event.target)}`;
      const name = abilityName(event.ability) + (event.upgraded ? '+' : '');
      const surge = event.spendsSurge ? ' and a Surge' : '';
      return `You cast ${name}${on} for ${event.cost} ${POOL_NAMES[event.pool]} mana${surge}.`;
    }
    case 'hit':
      return hitLine(event);
    case 'manaGained':
      return manaLine(event);
    case 'surgeGained':
      return `You gain ${counted(event.amount, 'Surge')} from ${giverName(event.cause)}.`;
    case 'overchargeGained':
      return `You gain ${event.amount} Overcharge from ${causeName(event.cause)}.`;
    case 'overchargeSpent':
      return `Overcharge adds ${event.percent}% to the finisher.`;
    case 'featDone':
      return `Feat: ${abilityName(event.feat)}.`;
    case 'drained':
      return `${whoName(event.who)} takes ${counted(event.surges, 'Surge')} and ${event.overcharge} Overcharge.`;
    case 'manaStolen':
      return `${whoName(event.who)} steals ${event.amount} ${POOL_NAMES[event.pool]} mana.`;
    case 'healed':
      if (event.cause.type === 'choice') return `You regain ${event.amount} health.`;
      return `${whoName(event.who)} heals ${event.amount} from ${causeName(event.cause)}.`;
    case 'blockGained':
      return `${whoName(event.who)} gains ${event.amount} block from ${causeName(event.cause)}.`;
    case 'statusApplied':
      return `${whoName(event.who)} gets ${stacksText(event.status, event.amount)}.`;
    case 'statusEnded':
      return `${statusName(event.status)} wears off ${whoName(event.who)}.`;
    case 'comboStarted':
      return `${whoName(event.owner)} opens ${t(event.comboName)}, with ${counted(event.turnsLeft, 'turn')} to finish it.`;
    case 'comboProgressed':
      return `${whoName(event.owner)} takes ${t(event.comboName)} to step ${event.step} of ${event.total}.`;
    case 'comboRefreshed':
      return `${t(event.comboName)} has ${counted(event.turnsLeft, 'turn')} again.`;
    case 'comboCompleted': {
      const payoff =
        event.bonuses.length > 0 ? `, to ${payoffText(entry(CONTENT.combos, event.comboId))}` : '';
      return `${whoName(event.owner)} finishes ${t(event.comboName)}${payoff}.`;
    }
    case 'comboFailed': {
      const why = event.reason === 'expired' ? 'its window closed' : 'it was cut short';
      return `${whoName(event.owner)} loses ${t(event.comboName)}: ${why}.`;
    }
    case 'cooldownReset':
      return `${abilityName(event.ability)} is ready again.`;
    case 'boardChanged':
      return event.change === 'plant'
        ? `A special gem appears on ${listed(event.cells.map(printCell))}.`
        : `${counted(event.cells.length, 'gem')} ${BOARD_CHANGES[event.change]}.`;
    case 'enemyActed':
      return `${whoName(event.who)} uses ${abilityName(event.move)}.`;
    case 'enemyStunned':
      return `${whoName(event.who)} is stunned and loses its move.`;
    case 'statusBroken':
      return `${whoName(event.who)} loses ${statusName(event.status)}.`;
    case 'chantBroken':
      return `${whoName(event.who)}'s chant is broken.`;
    case 'columnLocked':
      return `Column ${columnName(event.column)} is locked for ${counted(event.turns, 'turn')}.`;
    case 'columnUnlocked':
      return `Column ${columnName(event.column)} is free again.`;
    case 'fuseLit':
      return `A fuse burns on ${printCell(event.cell)}: ${event.damage} damage in ${counted(event.turns, 'turn')}.`;
    case 'fuseDefused':
      return 'You put out a fuse.';
    case 'fuseExploded':
      return `The fuse on ${printCell(event.cell)} goes off.`;
    case 'defeated':
      return `${whoName(event.who)} falls.`;
    case 'fightWon':
      return `You win the fight in ${counted(event.turns, 'turn')}.`;
    case 'prizeTaken':
      return prizeLine(event);
    case 'choiceMade':
      return t(entry(choicesIn(CONTENT), event.choice).outcome);
    case 'goldChanged':
      return event.amount < 0 ? `You pay ${-event.amount} gold.` : changeLine(event.amount, 'gold');
    case 'maxHealthChanged':
      return changeLine(event.amount, 'maximum health');
    case 'runEnded':
      return event.outcome === 'victory'
        ? 'The run is won.'
        : `The run ends in room ${event.floor + 1}.`;
    default:
      return null;
  }
}
