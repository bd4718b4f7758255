/** Words for the choices between fights, and the combo book. */
import { msg } from '../../../engine/message';
import { t } from '../../../platform/language/t';
import type { Combo } from '../rules/definitions';
import { lineUp } from '../rules/fight';
import { resultOf } from '../rules/gambles';
import type { Effect } from '../rules/language';
import { abilityOf, choicesIn, combosFor, entry } from '../rules/rulebook';
import { lackedFor } from '../rules/rulebook';
import type { Hero, Luck, Offer, Prize } from '../rules/state';
import { CONTENT } from '../content';
import { heal } from '../content/effects';
import { effectText } from './effects';
import { cardText, relicTerms, type Described } from './entries';
import { stakeLine } from './gambles';
import { abilityName } from './names';
import { effectNotes, withNotes } from './notes';
import { upgradeText } from './upgrades';

export interface BookEntry {
  readonly combo: Combo;
  /** The names of the abilities that it needs and the hand lacks. */
  readonly missing: readonly string[];
}

/** Every recipe of a class, for a hand of ability ids. */
export function comboBook(classId: string, hand: readonly string[]): BookEntry[] {
  return combosFor(CONTENT, classId).map((combo) => ({
    combo,
    missing: lackedFor(CONTENT, combo.steps, hand).map((id) => abilityName(id)),
  }));
}

export interface PrizeCard extends Described {
  /** A label: "New ability", "Upgrade" or "Relic". */
  readonly kind: string;
  /** What a relic costs its bearer. */
  readonly price: string | null;
}

const UPGRADE = msg('Upgrade', 'A kind of reward: a better form of an ability');

export function prizeCard({ type, id }: Prize): PrizeCard {
  if (type === 'relic') {
    const { boon, price } = relicTerms(id);
    return { kind: t('Relic'), name: t(entry(CONTENT.relics, id).name), text: boon, price };
  }
  const ability = entry(CONTENT.abilities, id);
  const name = t(abilityOf(CONTENT, { id, upgraded: type === 'upgrade' }).name);
  return type === 'upgrade'
    ? { kind: t(UPGRADE), name, text: upgradeText(ability), price: null }
    : { kind: t('New ability'), name, text: cardText(ability), price: null };
}

const heals = ({ type }: Effect): boolean => type === 'heal' || type === 'rest';
const movesHealth = (effect: Effect): boolean =>
  heals(effect) || effect.type === 'wound' || effect.type === 'maxHealth';
const waitsForAFight = ({ type }: Effect): boolean =>
  ['status', 'block', 'surge', 'overcharge', 'plant'].includes(type);

/**
 * What an offer's choice does, besides its price and its prize. Null if it is only a prize.
 * Relics, depths and a full bar all cut a heal short, so it is told as the health really `gained`.
 */
export function choiceText(
  { choice, prize, gold }: Offer,
  gained: number,
  luck?: Luck,
): Described | null {
  if (!choice) return null;
  const chosen = entry(choicesIn(CONTENT), choice);
  const { effects } = resultOf(chosen, luck);
  const isOneHeal = effects.filter(movesHealth).length === 1 && prize?.type !== 'relic';
  const later = effects.filter(waitsForAFight);
  const sentences = [
    luck === 'lost' && stakeLine(gold, effects),
    ...effects
      .filter((effect) => !later.includes(effect))
      .map((effect) => effectText(isOneHeal && heals(effect) ? heal(gained) : effect)),
    later.length > 0 && t('At the start of your next fight:'),
    ...later.map((effect) => effectText(effect)),
  ];
  return { name: t(chosen.name), text: withNotes(sentences, effectNotes(effects, 'you')) };
}

/** Null if an offer changes neither figure. */
export function healthText(before: Hero, { health, maxHealth }: Hero): string | null {
  if (health === before.health && maxHealth === before.maxHealth) return null;
  return t('Leaves you at {health, number} of {maxHealth, number} health.', { health, maxHealth });
}

export interface EncounterCard {
  readonly name: string;
  readonly enemies: readonly {
    readonly kind: string;
    readonly name: string;
    readonly advice: string;
    readonly health: number;
  }[];
}

/** The floor, from 0, sets how strong its enemies are. */
export function encounterCard(id: string, floor: number): EncounterCard {
  const enemies = lineUp(CONTENT, id, floor).map(({ kind, health }) => {
    const { name, advice } = entry(CONTENT.enemies, kind);
    return { kind, name: t(name), advice: t(advice), health };
  });
  return { name: t(entry(CONTENT.encounters, id).name), enemies };
}
