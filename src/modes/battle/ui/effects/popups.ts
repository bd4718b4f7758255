/** The words and numbers that pop up over whoever something happened to. */
import type { GameEvent } from '../../../../engine/events';
import { counted } from '../../../../engine/words';
import type { Point } from '../../../../kit/art/geometry';
import { t } from '../../../../platform/language/t';
import { CONTENT } from '../../content';
import { abilityName, causeName, statusName } from '../../text/names';
import { weightOf } from '../../hit-weight';
import { HERO, type CombatantId } from '../../rules/state';

export interface Popup {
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

export interface PlacedPopup extends Popup {
  readonly point: Point;
  /** Its place in the pile of popups about the same thing. */
  readonly row: number;
}

export const BOARD = '[role="grid"]';
export const COMBOS = '[aria-label="Combos"]';
export const bodyOf = (id: CombatantId): string => `[data-combatant="${id}"]`;
export const poolOf = (pool: string): string => `[data-pool="${pool}"]`;
export const storeOf = (store: 'surge' | 'overcharge'): string => `[data-store="${store}"]`;
export const relicOf = (id: string): string => `[data-relic="${id}"]`;
const RELICS = '[data-relics]';

function popup(at: string, tone: Popup['tone'], text: string, icon?: string): Popup {
  return { at, tone, text, icon };
}

export function popupFor(event: GameEvent): Popup | null {
  const at = bodyOf('who' in event ? event.who.id : HERO);
  switch (event.type) {
    case 'hit': {
      const lost = event.amount - event.blocked;
      const at = bodyOf(event.target.id);
      if (lost === 0 && event.blocked > 0) return popup(at, 'plain', 'Blocked', 'block');
      return { at, text: `−${lost}`, tone: 'hit', weight: weightOf(lost), blocked: event.blocked };
    }
    case 'healed':
      return popup(at, 'good', `+${event.amount}`, 'heal');
    case 'blockGained':
      return popup(at, 'plain', `+${event.amount}`, 'block');
    case 'statusApplied':
      return popup(at, 'plain', statusName(event.status), event.status);
    case 'enemyStunned':
      return popup(at, 'good', 'Stunned', 'stun');
    case 'statusBroken':
      return popup(at, 'good', `${statusName(event.status)} ends`, event.status);
    case 'chantBroken':
      return popup(at, 'good', 'Chant broken', 'stun');
    case 'enemyActed':
      return popup(at, 'bad', abilityName(event.move));
    case 'manaGained':
      return popup(poolOf(event.pool), 'plain', event.amount > 0 ? `+${event.amount}` : 'Full');
    case 'surgeGained':
      return popup(storeOf('surge'), 'good', `+${counted(event.amount, 'Surge')}`, 'surge');
    case 'drained':
      return event.surges + event.overcharge > 0
        ? popup(storeOf('surge'), 'bad', 'Drained', 'drain')
        : null;
    case 'triggered': {
      const { source } = event;
      // A status speaks for itself, by its damage.
      if (source.type === 'status') return null;
      const isRelic = source.type === 'relic';
      return popup(isRelic ? RELICS : at, isRelic ? 'relic' : 'bad', causeName(source), source.id);
    }
    case 'featDone':
      return popup(COMBOS, 'good', `Feat: ${abilityName(event.feat)}`, event.feat);
    case 'comboRefreshed':
      return popup(COMBOS, 'opened', `${t(event.comboName)} refreshed`);
    case 'manaStolen':
      return popup(poolOf(event.pool), 'bad', `−${event.amount}`, 'steal');
    case 'fuseDefused':
      return popup(BOARD, 'good', 'Fuse put out', 'fuse');
    case 'comboStarted':
      return popup(COMBOS, 'opened', `${t(event.comboName)} opened`);
    case 'comboProgressed':
      return popup(COMBOS, 'advanced', `${t(event.comboName)} ${event.step}/${event.total}`);
    case 'comboFailed':
      return popup(COMBOS, 'lost', `${t(event.comboName)} lost`);
    default:
      return null;
  }
}
