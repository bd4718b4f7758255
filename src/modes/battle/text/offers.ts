/** Words for the choices between fights, and the combo book. */
import { sentence } from '../../../engine/words';
import { t } from '../../../platform/language/t';
import type { Ability, Combo } from '../rules/definitions';
import { lineUp } from '../rules/fight';
import type { Effect } from '../rules/language';
import { abilityOf, choicesIn, combosFor, entry } from '../rules/rulebook';
import { lackedFor } from '../rules/rulebook';
import type { Hero, Offer, Prize } from '../rules/state';
import { CONTENT } from '../content';
import { effectPhrase } from './effects';
import { cardText, relicTerms, statusText, type Described } from './entries';
import { abilityName } from './names';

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

const sentencesOf = (text: string): string[] => text.match(/[^ ][^.]*\./g) ?? [];
const NUMBERS = /\d+%?/g;
const shapeOf = (text: string): string => text.replace(NUMBERS, '#').replace(/s\.$/, '.');

/** Only what an upgrade changes: `Deal 11 (was 8) fire damage. Also: Inflict Burn 2.` */
export function upgradeText(ability: Ability): string {
  const [before, after] = [ability, { ...ability, ...ability.upgrade }].map((each) =>
    sentencesOf(`Costs ${cardText(each)}`),
  );
  const gone = before.filter((old) => !after.some((each) => shapeOf(each) === shapeOf(old)));
  const changes = after
    .filter((each) => !before.includes(each))
    .map((each) => {
      const old = before.find((other) => shapeOf(other) === shapeOf(each))?.match(NUMBERS);
      if (!old) return gone.length > 0 ? each : `Also: ${each}`;
      return each.replace(NUMBERS, (now) => {
        const was = old.shift();
        return was === now ? now : `${now} (was ${was})`;
      });
    });
  return [...changes, ...(gone.length > 0 ? ['Was:', ...gone] : [])].join(' ');
}

export interface PrizeCard extends Described {
  /** A label: "New ability", "Upgrade" or "Relic". */
  readonly kind: string;
  /** What a relic costs its bearer. */
  readonly price: string | null;
}

export function prizeCard({ type, id }: Prize): PrizeCard {
  if (type === 'relic') {
    const { boon, price } = relicTerms(id);
    return { kind: 'Relic', name: t(entry(CONTENT.relics, id).name), text: boon, price };
  }
  const ability = abilityOf(CONTENT, { id, upgraded: type === 'upgrade' });
  const { name } = ability;
  return type === 'upgrade'
    ? {
        kind: 'Upgrade',
        name: t(name),
        text: upgradeText(entry(CONTENT.abilities, id)),
        price: null,
      }
    : { kind: 'New ability', name: t(name), text: cardText(ability), price: null };
}

const heals = ({ type }: Effect): boolean => type === 'heal' || type === 'rest';
const movesHealth = (effect: Effect): boolean =>
  heals(effect) || effect.type === 'wound' || effect.type === 'maxHealth';

function actionText(effect: Effect): string {
  const forAFight = sentence(`${effectPhrase(effect)} for the next fight`);
  if (effect.type === 'status') {
    return `${forAFight} (${statusText(effect.status, effect.amount, 'you')})`;
  }
  return effect.type === 'surge' || effect.type === 'overcharge'
    ? forAFight
    : sentence(effectPhrase(effect));
}

/**
 * What an offer's choice does, besides its price and its prize. Null if it is only a prize.
 * Relics, depths and a full bar all cut a heal short, so it is told as the health really `gained`.
 */
export function choiceText({ choice, prize }: Offer, gained: number): Described | null {
  if (!choice) return null;
  const { name, effects } = entry(choicesIn(CONTENT), choice);
  const isOneHeal = effects.filter(movesHealth).length === 1 && prize?.type !== 'relic';
  const sentences = effects.map((effect) =>
    isOneHeal && heals(effect) ? `Regain ${gained} health.` : actionText(effect),
  );
  return { name: t(name), text: sentences.join(' ') };
}

/** `Leaves you at 48 of 60 health.` Null if an offer changes neither figure. */
export function healthText(before: Hero, { health, maxHealth }: Hero): string | null {
  const isSame = health === before.health && maxHealth === before.maxHealth;
  return isSame ? null : `Leaves you at ${health} of ${maxHealth} health.`;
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
