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

function say(at: string, tone: Remark['tone'], text: string, icon?: string): Remark {
  return { at, tone, text, icon };
}

export function remarkOn(event: GameEvent): Remark | null {
  const at = bodyOf('who' in event ? event.who.id : HERO);
  switch (event.type) {
    case 'hit': {
      const lost = event.amount - event.blocked;
      const at = bodyOf(event.target.id);
      if (lost === 0 && event.blocked > 0) return say(at, 'plain', 'Blocked', 'block');
      return { at, text: `−${lost}`, tone: 'hit', weight: weightOf(lost), blocked: event.blocked };
    }
    case 'healed':
      return say(at, 'good', `+${event.amount}`, 'heal');
    case 'blockGained':
      return say(at, 'plain', `+${event.amount}`, 'block');
    case 'statusApplied':
      return say(at, 'plain', statusName(event.status), event.status);
    case 'enemyStunned':
      return say(at, 'good', 'Stunned', 'stun');
    case 'statusBroken':
      return say(at, 'good', `${statusName(event.status)} ends`, event.status);
    case 'chantBroken':
      return say(at, 'good', 'Chant broken', 'stun');
    case 'enemyActed':
      return say(at, 'bad', abilityName(CONTENT, event.move));
    case 'manaGained':
      return say(poolOf(event.pool), 'plain', event.amount > 0 ? `+${event.amount}` : 'Full');
    case 'surgeGained':
      return say(storeOf('surge'), 'good', `+${counted(event.amount, 'Surge')}`, 'surge');
    case 'drained':
      return event.surges + event.overcharge > 0
        ? say(storeOf('surge'), 'bad', 'Drained', 'drain')
        : null;
    case 'triggered': {
      const { source } = event;
      // A status speaks for itself, by its damage.
      if (source.type === 'status') return null;
      const isRelic = source.type === 'relic';
      return say(isRelic ? RELICS : at, isRelic ? 'relic' : 'bad', causeName(source), source.id);
    }
    case 'featDone':
      return say(COMBOS, 'good', `Feat: ${abilityName(CONTENT, event.feat)}`, event.feat);
    case 'comboRefreshed':
      return say(COMBOS, 'opened', `${event.comboName} refreshed`);
    case 'manaStolen':
      return say(poolOf(event.pool), 'bad', `−${event.amount}`, 'steal');
    case 'fuseDefused':
      return say(BOARD, 'good', 'Fuse put out', 'fuse');
    case 'comboStarted':
      return say(COMBOS, 'opened', `${event.comboName} opened`);
    case 'comboProgressed':
      return say(COMBOS, 'advanced', `${event.comboName} ${event.step}/${event.total}`);
    case 'comboFailed':
      return say(COMBOS, 'lost', `${event.comboName} lost`);
    default:
      return null;
  }
}
