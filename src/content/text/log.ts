import type { DamagePart, HitEvent } from '../../rules/combat/events';
import { abilityName, entry } from '../../rules/combat/rulebook';
import { HERO, type Reward } from '../../rules/combat/state';
import type { GameEvent } from '../../rules/events';
import { printCell } from '../../rules/notation';
import { counted, listed } from '../../rules/words';
import { CONTENT } from '../battle';
import { damageText, POOL_NAMES, statusName } from './effects';
import { columnName, payoffText } from './entries';

/** The sum behind a hit: `8 Lightning + 1 Strength, ×2 Elemental Burst`. */
export function partsText(parts: readonly DamagePart[]): string {
  const adds = parts.filter(({ type }) => type === 'add');
  const scales = parts.filter(({ type }) => type === 'percent');
  return [
    adds.map(({ value, label }) => `${value} ${label}`).join(' + '),
    ...scales.map(({ value, label }) => `×${value / 100} ${label}`),
  ].join(', ');
}

function hitLine({ target, cause, amount, damageType, parts, blocked }: HitEvent): string {
  const sum = parts.length > 1 || cause.type === 'combo' ? ` (${partsText(parts)})` : '';
  const source = cause.type === 'gems' ? 'purple gems' : cause.name;
  const stopped = blocked > 0 ? ` Block stops ${blocked} more.` : '';
  const landed = damageText(amount - blocked, damageType);
  return `${target.name} takes ${landed} from ${source}${sum}.${stopped}`;
}

function rewardLine({ type, id }: Reward): string {
  if (type === 'relic') return `You gain the ${entry(CONTENT.relics, id).name}.`;
  return `You ${type === 'ability' ? 'learn' : 'upgrade'} ${abilityName(CONTENT, id)}.`;
}

const BOARD_CHANGES = { convert: 'recoloured', blast: 'blasted' } as const;

/** A sentence for the log, or null for an event that the log leaves out. */
export function logLine(event: GameEvent): string | null {
  switch (event.type) {
    case 'fightStarted':
      return `Fight ${event.fight}: ${entry(CONTENT.encounters, event.encounter).name}.`;
    case 'turnStarted':
      return `Turn ${event.turn}.${event.rage > 0 ? ` Rage adds ${event.rage} to every enemy hit.` : ''}`;
    case 'abilityCast': {
      const on = event.target.id === HERO ? '' : ` on ${event.target.name}`;
      return `You cast ${event.name}${on} for ${event.cost} ${POOL_NAMES[event.pool]} mana.`;
    }
    case 'hit':
      return hitLine(event);
    case 'manaGained': {
      if (event.amount === 0)
        return `The ${POOL_NAMES[event.pool]} pool is full, so ${event.wasted} mana is lost.`;
      const source = event.cause.type === 'gems' ? 'gems' : event.cause.name;
      const spilt = event.wasted > 0 ? ` The pool is full, so ${event.wasted} is lost.` : '';
      return `You gain ${event.amount} ${POOL_NAMES[event.pool]} mana from ${source}.${spilt}`;
    }
    case 'manaStolen':
      return `${event.who.name} steals ${event.amount} ${POOL_NAMES[event.pool]} mana.`;
    case 'healed':
      return `${event.who.name} heals ${event.amount} from ${event.cause.name}.`;
    case 'blockGained':
      return `${event.who.name} gains ${event.amount} block from ${event.cause.name}.`;
    case 'statusApplied':
      return `${event.who.name} gets ${statusName(event.status)} ${event.amount}.`;
    case 'statusEnded':
      return `${statusName(event.status)} wears off ${event.who.name}.`;
    case 'comboStarted':
      return `${event.owner.name} opens ${event.comboName}, with ${counted(event.turnsLeft, 'turn')} to finish it.`;
    case 'comboProgressed':
      return `${event.owner.name} takes ${event.comboName} to step ${event.step} of ${event.total}.`;
    case 'comboCompleted': {
      const payoff = event.bonuses.length > 0 ? `: ${payoffText(event)}` : '';
      return `${event.owner.name} finishes ${event.comboName}${payoff}.`;
    }
    case 'comboFailed': {
      const why = event.reason === 'expired' ? 'its window closed' : 'it was cut short';
      return `${event.owner.name} loses ${event.comboName}: ${why}.`;
    }
    case 'cooldownReset':
      return `${abilityName(CONTENT, event.ability)} is ready again.`;
    case 'boardChanged':
      return event.change === 'plant'
        ? `A special gem appears on ${listed(event.cells.map(printCell))}.`
        : `${counted(event.cells.length, 'gem')} ${BOARD_CHANGES[event.change]}.`;
    case 'enemyActed':
      return `${event.who.name} uses ${event.name}.`;
    case 'enemyStunned':
      return `${event.who.name} is stunned and loses its move.`;
    case 'armourBroken':
      return `The combo shatters ${event.who.name}'s armour.`;
    case 'chantBroken':
      return `${event.who.name}'s chant is broken.`;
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
      return `${event.who.name} falls.`;
    case 'fightWon':
      return `You win the fight in ${counted(event.turns, 'turn')}.`;
    case 'rewardTaken':
      return rewardLine(event.reward);
    case 'runEnded':
      return event.outcome === 'victory'
        ? 'The run is won.'
        : `The run ends in fight ${event.fight}.`;
    default:
      return null;
  }
}
