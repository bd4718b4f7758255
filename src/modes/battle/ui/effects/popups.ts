/** The words and numbers that pop up over whoever something happened to. */
import type { GameEvent } from '../../../../engine/events';
import { msg } from '../../../../engine/message';
import { t } from '../../../../platform/language/t';
import { abilityName, causeName, damageName, statusName } from '../../text/names';
import { weightOf } from '../../hit-weight';
import type { HitEvent } from '../../rules/events';
import type { DamageType } from '../../rules/language';
import { HERO, type CombatantId } from '../../rules/state';

export interface Popup {
  /** A selector for what it is about. */
  readonly at: string;
  /** Asked as it is drawn, so that it follows the language. */
  readonly text: () => string;
  readonly tone: 'hit' | 'good' | 'plain' | 'bad' | 'relic' | 'opened' | 'advanced' | 'lost';
  readonly icon?: string;
  /** Of a hit: how big it is, and the part that block stopped. */
  readonly weight?: number;
  readonly blocked?: number;
  /** It is named only with motion off, when no attack shows it. */
  readonly damageType?: DamageType;
  /** Milliseconds until it appears. */
  readonly wait?: number;
}

const BOARD = '[role="grid"]';
export const COMBOS = '[data-combos]';
export const bodyOf = (id: CombatantId): string => `[data-combatant="${id}"]`;
export const isBody = (selector: string): boolean => selector.startsWith('[data-combatant');
export const poolOf = (pool: string): string => `[data-pool="${pool}"]`;
export const storeOf = (store: 'surge' | 'overcharge'): string => `[data-store="${store}"]`;
export const relicOf = (id: string): string => `[data-relic="${id}"]`;
export const RELICS = '[data-relics]';

function popup(at: string, tone: Popup['tone'], text: Popup['text'], icon?: string): Popup {
  return { at, tone, text, icon };
}

export const plus = (amount: number) => (): string => t('+{amount, number}', { amount });
export const minus = (amount: number) => (): string => t('−{amount, number}', { amount });

/** Names each kind of damage among some hits, over the first to take it. */
export function kindsOf(hits: readonly HitEvent[]): Popup[] {
  return hits
    .filter((hit) => hit === hits.find(({ damageType }) => damageType === hit.damageType))
    .map(({ target, damageType }) =>
      popup(bodyOf(target.id), 'plain', () => damageName(damageType), damageType),
    );
}

export function popupFor(event: GameEvent): Popup | null {
  const at = bodyOf('who' in event ? event.who.id : HERO);
  switch (event.type) {
    case 'hit': {
      const lost = event.amount - event.blocked;
      const at = bodyOf(event.target.id);
      if (lost === 0 && event.blocked > 0)
        return popup(at, 'plain', () => t(msg('Blocked', 'A hit did no damage')), 'block');
      const { blocked, damageType } = event;
      return { at, text: minus(lost), tone: 'hit', weight: weightOf(lost), blocked, damageType };
    }
    case 'healed':
      return popup(at, 'good', plus(event.amount), 'heal');
    case 'blockGained':
      return popup(at, 'plain', plus(event.amount), 'block');
    case 'statusApplied':
      return popup(at, 'plain', () => statusName(event.status), event.status);
    case 'enemyStunned':
      return popup(at, 'good', () => t('Stunned'), 'stun');
    case 'statusBroken':
      return popup(
        at,
        'good',
        () => t('{status} ends', { status: statusName(event.status) }),
        event.status,
      );
    case 'chantBroken':
      return popup(at, 'good', () => t('Chant broken'), 'stun');
    case 'enemyActed':
      return popup(at, 'bad', () => abilityName(event.move));
    case 'manaGained':
      return popup(
        poolOf(event.pool),
        'plain',
        event.amount > 0 ? plus(event.amount) : () => t(msg('Full', 'No more mana fits')),
      );
    case 'surgeGained':
      return popup(
        storeOf('surge'),
        'good',
        () => t('+{count, plural, one {# Surge} other {# Surges}}', { count: event.amount }),
        'surge',
      );
    case 'drained':
      return event.surges + event.overcharge > 0
        ? popup(
            storeOf('surge'),
            'bad',
            () => t(msg('Drained', 'An enemy took your Surges and Overcharge')),
            'drain',
          )
        : null;
    case 'triggered': {
      const { source } = event;
      // A status speaks for itself, by its damage.
      if (source.type === 'status') return null;
      const isRelic = source.type === 'relic';
      return popup(
        isRelic ? RELICS : at,
        isRelic ? 'relic' : 'bad',
        () => causeName(source),
        source.id,
      );
    }
    case 'featDone':
      return popup(
        COMBOS,
        'good',
        () => t('Feat: {feat}', { feat: abilityName(event.feat) }),
        event.feat,
      );
    case 'comboRefreshed':
      return popup(COMBOS, 'opened', () => t('More time for {combo}', { combo: event.comboName }));
    case 'manaStolen':
      return popup(poolOf(event.pool), 'bad', minus(event.amount), 'steal');
    case 'fuseDefused':
      return popup(BOARD, 'good', () => t('Fuse put out'), 'fuse');
    case 'comboStarted':
      return popup(COMBOS, 'opened', () => t('{combo} opened', { combo: event.comboName }));
    case 'comboProgressed':
      return popup(COMBOS, 'advanced', () =>
        t('{combo} {step, number}/{total, number}', {
          combo: event.comboName,
          step: event.step,
          total: event.total,
        }),
      );
    case 'comboFailed':
      return popup(COMBOS, 'lost', () => t('{combo} lost', { combo: event.comboName }));
    default:
      return null;
  }
}
