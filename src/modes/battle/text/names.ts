/** The names of things that the rules know only by id. */
import { printCell } from '../../../engine/notation';
import { COLOUR_NAMES } from '../../../engine/tile';
import type { Named, RoomKind } from '../rules/definitions';
import type { Who } from '../rules/events';
import { POOL_COLOURS, type Pool } from '../rules/language';
import { abilityName, choicesIn, combatantName, entry } from '../rules/rulebook';
import type { Cause, Prize } from '../rules/state';
import { CONTENT } from '../content';

export const POOL_NAMES: Readonly<Record<Pool, string>> = {
  ember: 'Ember',
  spark: 'Spark',
  tide: 'Tide',
};

export const ROOM_NAMES: Readonly<Record<RoomKind, string>> = {
  fight: 'Fight',
  elite: 'Elite',
  boss: 'Boss',
  camp: 'Camp',
  shop: 'Shop',
  event: 'Event',
};

/** `red and orange`. */
export function poolColoursText(pool: Pool): string {
  return POOL_COLOURS[pool].map((colour) => COLOUR_NAMES[colour]).join(' and ');
}

export const statusName = (id: string): string => entry(CONTENT.statuses, id).name;
export const whoName = (who: Who): string => combatantName(CONTENT, who);
export const eitherName = (targets: readonly Who[]): string => targets.map(whoName).join(' or ');
export const columnName = (column: number): string => printCell(column)[0];

/** `Beetle` for the Shard Beetle, where room is short. */
export const shortName = (name: string): string => name.slice(name.indexOf(' ') + 1);
export const shortWhoName = (who: Who): string => shortName(whoName(who));

export function prizeName({ type, id }: Prize): string {
  return type === 'relic' ? entry(CONTENT.relics, id).name : abilityName(CONTENT, id);
}

const ENTRIES: Partial<Record<Cause['type'], readonly Named[]>> = {
  combo: CONTENT.combos,
  status: CONTENT.statuses,
  relic: CONTENT.relics,
  trait: CONTENT.enemies.flatMap(({ traits }) => traits),
  depth: CONTENT.depths,
  choice: choicesIn(CONTENT),
};

const PLAIN_NAMES: Readonly<Record<string, string>> = {
  gems: 'purple gems',
  fuse: 'a fuse',
  overcharge: 'Overcharge',
  targetWounds: 'wounds',
};

/** A stored cause may name an entry that has since gone, and then its id has to do. */
export function causeName({ type, id }: Cause): string {
  if (type === 'ability' || type === 'move') return abilityName(CONTENT, id);
  if (type === 'dice') return `rolled on ${id}`;
  const entries = ENTRIES[type];
  if (entries) return entries.find((each) => each.id === id)?.name ?? id;
  const key = type === 'measure' ? id : type;
  return PLAIN_NAMES[key] ?? key;
}
