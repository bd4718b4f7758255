/** Draws a run's map, all of it at the start. */
import { shuffled, type Dice } from '../../../engine/random';
import { FIGHT_KINDS, type Act, type Content, type Floor, type RoomKind } from './definitions';
import type { Place } from './state';

export type Site = Omit<Place, 'next'>;

/** Deals the entries in a random order, and none again until all have been dealt. */
function deckOf(dice: Dice, ids: readonly string[]): () => string {
  let left: string[] = [];
  return () => {
    if (left.length === 0) left = shuffled(dice, ids);
    return left.splice(0, 1)[0];
  };
}

function sitesOf(dice: Dice, act: Act): Site[][] {
  const decks = new Map<RoomKind, () => string>(
    FIGHT_KINDS.map((kind) => [kind, deckOf(dice, act.encounters[kind])]),
  );
  return act.floors.map(({ rooms, encounters }: Floor) => {
    const own = encounters && deckOf(dice, encounters);
    return shuffled(dice, rooms).map((kind) => {
      const deck = decks.get(kind);
      return { kind, encounter: deck ? (own ?? deck)() : null };
    });
  });
}

/**
 * Walks both floors from left to right, joining the two places that it stands on. So every place
 * has a way in and a way out, and no two ways cross.
 */
function waysBetween(dice: Dice, here: number, there: number): number[][] {
  const ways = Array.from({ length: here }, (): number[] => []);
  for (let from = 0, to = 0; from < here && to < there;) {
    ways[from].push(to);
    const lead = (from + 0.5) / here - (to + 0.5) / there;
    const stepsHere = to === there - 1 || (from < here - 1 && (lead || dice.below(2) - 0.5) < 0);
    if (stepsHere) from++;
    else to++;
  }
  return ways;
}

export function drawFloors({ acts }: Content, dice: Dice): Place[][] {
  const floors = acts.flatMap((act) => sitesOf(dice, act));
  return floors.map((sites, index) => {
    const ways = waysBetween(dice, sites.length, floors[index + 1]?.length ?? 0);
    return sites.map((site, lane) => ({ ...site, next: ways[lane] }));
  });
}
