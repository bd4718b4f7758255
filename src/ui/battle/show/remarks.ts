/** The words and numbers that pop up over whoever something happened to. */
import { statusName } from '../../../content/text/effects';
import { HERO, type CombatantId } from '../../../rules/combat/state';
import type { GameEvent } from '../../../rules/events';
import type { Point } from '../../art/geometry';

export interface Remark {
  /** A selector for what it is about. */
  readonly at: string;
  readonly text: string;
  readonly tone: 'hit' | 'good' | 'plain' | 'bad' | 'opened' | 'advanced' | 'lost' | 'refusal';
  readonly icon?: string;
}

export interface PlacedRemark extends Remark {
  readonly point: Point;
  /** Its place in the pile of remarks about the same thing. */
  readonly row: number;
}

export const BOARD = '[role="grid"]';
export const COMBOS = '[aria-label="Combos"]';
export const bodyOf = (id: CombatantId): string => `[data-combatant="${id}"]`;
export const poolOf = (pool: string): string => `[data-pool="${pool}"]`;

export function remarkOn(event: GameEvent): Remark | null {
  const at = bodyOf('who' in event ? event.who.id : HERO);
  switch (event.type) {
    case 'hit': {
      const lost = event.amount - event.blocked;
      const at = bodyOf(event.target.id);
      if (lost === 0 && event.blocked > 0)
        return { at, text: 'Blocked', tone: 'plain', icon: 'block' };
      return {
        at,
        text: `−${lost}${event.blocked > 0 ? `, ${event.blocked} blocked` : ''}`,
        tone: 'hit',
      };
    }
    case 'healed':
      return { at, text: `+${event.amount}`, tone: 'good', icon: 'heal' };
    case 'blockGained':
      return { at, text: `+${event.amount}`, tone: 'plain', icon: 'block' };
    case 'statusApplied':
      return { at, text: statusName(event.status), tone: 'plain', icon: event.status };
    case 'enemyStunned':
      return { at, text: 'Stunned', tone: 'good', icon: 'stun' };
    case 'armourBroken':
      return { at, text: 'Armour broken', tone: 'good', icon: 'armour' };
    case 'chantBroken':
      return { at, text: 'Chant broken', tone: 'good', icon: 'chants' };
    case 'enemyActed':
      return { at, text: event.name, tone: 'bad' };
    case 'manaGained':
      return {
        at: poolOf(event.pool),
        text: event.amount > 0 ? `+${event.amount}` : 'Full',
        tone: 'plain',
      };
    case 'manaStolen':
      return { at: poolOf(event.pool), text: `−${event.amount}`, tone: 'bad', icon: 'steal' };
    case 'fuseDefused':
      return { at: BOARD, text: 'Fuse put out', tone: 'good', icon: 'fuse' };
    case 'comboStarted':
      return { at: COMBOS, text: `${event.comboName} opened`, tone: 'opened' };
    case 'comboProgressed':
      return {
        at: COMBOS,
        text: `${event.comboName} ${event.step}/${event.total}`,
        tone: 'advanced',
      };
    case 'comboFailed':
      return { at: COMBOS, text: `${event.comboName} lost`, tone: 'lost' };
    default:
      return null;
  }
}
