/** Words for the choices between fights, and the combo book. */
import type { Combo } from '../../rules/combat/definitions';
import { lineUp } from '../../rules/combat/fight';
import { abilityName, abilityOf, choicesIn, combosFor } from '../../rules/combat/rulebook';
import { entry, lackedFor } from '../../rules/combat/rulebook';
import type { Offer, Prize } from '../../rules/combat/state';
import { sentence } from '../../rules/words';
import { CONTENT } from '../battle';
import { effectText } from './effects';
import { abilityText, costText, relicText, type Described } from './entries';

export interface BookEntry {
  readonly combo: Combo;
  /** The names of the abilities that it needs and the hand lacks. */
  readonly missing: readonly string[];
}

/** Every recipe of a class, for a hand of ability ids. */
export function comboBook(classId: string, hand: readonly string[]): BookEntry[] {
  return combosFor(CONTENT, classId).map((combo) => ({
    combo,
    missing: lackedFor(CONTENT, combo.steps, hand).map((id) => abilityName(CONTENT, id)),
  }));
}

export interface PrizeCard extends Described {
  readonly kind: 'New ability' | 'Upgrade' | 'Relic';
  /** For an upgrade, the text that it replaces. */
  readonly was: string | null;
}

function cardText(id: string, upgraded: boolean): Described {
  const ability = abilityOf(CONTENT, { id, upgraded });
  return { name: ability.name, text: `${costText(ability)}. ${abilityText(ability)}` };
}

export function prizeCard({ type, id }: Prize): PrizeCard {
  if (type === 'relic') {
    return { kind: 'Relic', name: entry(CONTENT.relics, id).name, text: relicText(id), was: null };
  }
  if (type === 'upgrade')
    return { kind: 'Upgrade', ...cardText(id, true), was: cardText(id, false).text };
  return { kind: 'New ability', ...cardText(id, false), was: null };
}

const FOR_A_FIGHT = ['status', 'surge', 'overcharge'];

/** What an offer's choice does, besides its price and its prize. Null if it is only a prize. */
export function choiceText({ choice }: Offer): Described | null {
  if (!choice) return null;
  const { name, effects } = entry(choicesIn(CONTENT), choice);
  const sentences = effects.map((effect) =>
    sentence(effectText(effect) + (FOR_A_FIGHT.includes(effect.type) ? ' for the next fight' : '')),
  );
  return { name, text: sentences.join(' ') };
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
    return { kind, name, advice, health };
  });
  return { name: entry(CONTENT.encounters, id).name, enemies };
}
