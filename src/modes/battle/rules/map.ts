/** Draws a run's map, all of it at the start. */
import { shuffled, type Dice } from '../../../engine/random';
import { isFight, type Act, type Content, type FightKind, type Floor } from './definitions';
import type { RoomKind } from './definitions';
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

/** In any order, but with the elites to one side, where a way can pass them by. */
function sideBySide(dice: Dice, rooms: readonly RoomKind[]): RoomKind[] {
  const side = dice.below(2) === 0 ? -1 : 1;
  const lean = (kind: RoomKind): number => (kind === 'elite' ? side : 0);
  return shuffled(dice, rooms).sort((a, b) => lean(a) - lean(b));
}

/** The boss is drawn first, since its heralds come before it. */
function sitesOf(content: Content, dice: Dice, act: Act): Site[][] {
  const bosses = shuffled(dice, act.encounters.boss);
  const heralds = content.encounters.find(({ id }) => id === bosses[0])?.heralds;
  const decks = new Map<readonly string[], () => string>();
  function draw(ids: readonly string[]): string {
    const deck = decks.get(ids) ?? deckOf(dice, ids);
    decks.set(ids, deck);
    return deck();
  }
  function encounterFor({ encounters }: Floor, kind: FightKind): string {
    const own = encounters === 'heralds' ? heralds?.[kind] : encounters;
    if (own) return draw(own);
    return kind === 'boss' ? bosses[0] : draw(act.encounters[kind]);
  }
  return act.floors.map((floor) =>
    sideBySide(dice, floor.rooms).map((kind) => ({
      kind,
      encounter: isFight(kind) ? encounterFor(floor, kind) : null,
    })),
  );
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

/** An elite is always a choice, so it is only ever a second way out of the room on its side. */
function waysInto(dice: Dice, here: number, sites: readonly Site[]): number[][] {
  const lanes = [...sites.keys()];
  const others = lanes.filter((lane) => sites[lane].kind !== 'elite');
  const main = others.length > 0 ? others : lanes;
  const ways = waysBetween(dice, here, main.length).map((each) => each.map((to) => main[to]));
  ways[0].unshift(...lanes.filter((lane) => lane < main[0]));
  ways[here - 1].push(...lanes.filter((lane) => lane > main[main.length - 1]));
  return ways;
}

export function drawFloors(content: Content, dice: Dice): Place[][] {
  const floors = content.acts.flatMap((act) => sitesOf(content, dice, act));
  return floors.map((sites, index) => {
    const ways = waysInto(dice, sites.length, floors[index + 1] ?? []);
    return sites.map((site, lane) => ({ ...site, next: ways[lane] }));
  });
}
