/** Words for the choices between fights, and the combo book. */
import type { Combo, Encounter } from '../../rules/combat/definitions';
import { lineUp } from '../../rules/combat/fight';
import { abilityName, abilityOf, combosFor, entry } from '../../rules/combat/rulebook';
import { sameAbility } from '../../rules/combat/rulebook';
import type { BattleState, Reward } from '../../rules/combat/state';
import { CONTENT } from '../battle';
import { abilityText, costText, relicText } from './entries';
import type { Described } from './entries';

export interface BookEntry {
  readonly combo: Combo;
  /** The names of the abilities that it needs and the hand lacks. */
  readonly missing: readonly string[];
}

/** Every recipe of a class. With no hand given, it is the one that the class starts with. */
export function comboBook(classId: string, hand?: readonly { readonly id: string }[]): BookEntry[] {
  const held = hand?.map(({ id }) => id) ?? entry(CONTENT.classes, classId).hand;
  return combosFor(CONTENT, classId).map((combo) => {
    const lacking = combo.steps.filter(
      ({ ability }) => !held.some((id) => sameAbility(id, ability)),
    );
    return {
      combo,
      missing: [...new Set(lacking.map(({ ability }) => abilityName(CONTENT, ability)))],
    };
  });
}

export interface RewardCard extends Described {
  readonly kind: 'New ability' | 'Upgrade' | 'Relic';
  /** For an upgrade, the text that it replaces. */
  readonly was: string | null;
  /** The combos that taking it makes whole. */
  readonly unlocks: readonly BookEntry[];
}

function cardText(id: string, upgraded: boolean): Described {
  const ability = abilityOf(CONTENT, { id, upgraded });
  return { name: ability.name, text: `${costText(ability)}. ${abilityText(ability)}` };
}

export function rewardCard({ hero }: BattleState, { type, id }: Reward): RewardCard {
  if (type === 'relic') {
    const { name } = entry(CONTENT.relics, id);
    return { kind: 'Relic', name, text: relicText(id), was: null, unlocks: [] };
  }
  if (type === 'upgrade') {
    return { kind: 'Upgrade', ...cardText(id, true), was: cardText(id, false).text, unlocks: [] };
  }
  const unlocks = comboBook(hero.kind, [...hero.hand, { id }]).filter(
    ({ combo, missing }) =>
      missing.length === 0 && combo.steps.some(({ ability }) => sameAbility(ability, id)),
  );
  return { kind: 'New ability', ...cardText(id, false), was: null, unlocks };
}

export interface EncounterCard extends Pick<Encounter, 'name' | 'rank'> {
  readonly enemies: readonly {
    readonly kind: string;
    readonly name: string;
    readonly advice: string;
    readonly health: number;
  }[];
}

/** `fight` is its place in the run, from 1, which sets how strong its enemies are. */
export function encounterCard(id: string, fight: number): EncounterCard {
  const { name, rank } = entry(CONTENT.encounters, id);
  const enemies = lineUp(CONTENT, id, fight).map(({ kind, health }) => {
    const { name, advice } = entry(CONTENT.enemies, kind);
    return { kind, name, advice, health };
  });
  return { name, rank, enemies };
}
