/** The words and numbers that pop up over whoever something happened to. */
import type { GameEvent } from '../../../../engine/events';
import { counted } from '../../../../engine/words';
import type { Point } from '../../../../kit/art/geometry';
import { CONTENT } from '../../content';
import { causeName, statusName } from '../../content/text/names';
import { weightOf } from '../../hit-weight';
import { abilityName } from '../../rules/rulebook';
import { HERO, type CombatantId } from '../../rules/state';

export interface Remark {
  /** A selector for what it is about. */
  readonly at: string;
  readonly text: string;
  readonly tone:
    'hit' | 'good' | 'plain' | 'bad' | 'relic' | 'opened' | 'advanced' | 'lost' | 'refusal';
  readonly icon?: string;
  /** Of a hit: how big it is, and the part that block stopped. */
  readonly weight?: number;
  readonly blocked?: number;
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
export const storeOf = (store: 'surge' | 'overcharge'): string => `[data-store="${store}"]`;
export const relicOf = (id: string): string => `[data-relic="${id}"]`;
const RELICS = '[data-relics]';

export function remarkOn(event: GameEvent): Remark | null {
  const at = bodyOf('who' in event ? event.who.id : HERO);
  switch (event.type) {
    case 'hit': {
      const lost = event.amount - event.blocked;
      const at = bodyOf(event.target.id);
      if (lost === 0 && event.blocked > 0)
        return { at, text: 'Blocked', tone: 'plain', icon: 'block' };
      return { at, text: `−${lost}`, tone: 'hit', weight: weightOf(lost), blocked: event.blocked };
    }
    case 'healed':
      return { at, text: `+${event.amount}`, tone: 'good', icon: 'heal' };
    case 'blockGained':
      return { at, text: `+${event.amount}`, tone: 'plain', icon: 'block' };
    case 'statusApplied':
      return { at, text: statusName(event.status), tone: 'plain', icon: event.status };
    case 'enemyStunned':
      return { at, text: 'Stunned', tone: 'good', icon: 'stun' };
    case 'statusBroken':
      return { at, text: `${statusName(event.status)} ends`, tone: 'good', icon: event.status };
    case 'chantBroken':
      return { at, text: 'Chant broken', tone: 'good', icon: 'stun' };
    case 'enemyActed':
      return { at, text: abilityName(CONTENT, event.move), tone: 'bad' };
    case 'manaGained':
      return {
        at: poolOf(event.pool),
        text: event.amount > 0 ? `+${event.amount}` : 'Full',
        tone: 'plain',
      };
    case 'surgeGained':
      return {
        at: storeOf('surge'),
        text: `+${counted(event.amount, 'Surge')}`,
        tone: 'good',
        icon: 'surge',
      };
    case 'drained':
      return event.surges + event.overcharge > 0
        ? { at: storeOf('surge'), text: 'Drained', tone: 'bad', icon: 'drain' }
        : null;
    case 'triggered': {
      const { source } = event;
      // A status speaks for itself, by its damage.
      if (source.type === 'status') return null;
      const said = { text: causeName(source), icon: source.id };
      return source.type === 'relic'
        ? { ...said, at: RELICS, tone: 'relic' }
        : { ...said, at, tone: 'bad' };
    }
    case 'featDone':
      return {
        at: COMBOS,
        text: `Feat: ${abilityName(CONTENT, event.feat)}`,
        tone: 'good',
        icon: event.feat,
      };
    case 'comboRefreshed':
      return { at: COMBOS, text: `${event.comboName} refreshed`, tone: 'opened' };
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
