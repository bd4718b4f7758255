/** The names of things that the rules know only by id. */
import { printCell } from '../../../engine/notation';
import { COLOUR_IDS } from '../../../engine/tile';
import { t } from '../../../platform/language/t';
import type { Named, RoomKind } from '../rules/definitions';
import type { Who } from '../rules/events';
import { POOL_COLOURS, type Pool } from '../rules/language';
import { choicesIn, entry, stepOf } from '../rules/rulebook';
import { HERO, type Cause, type Prize } from '../rules/state';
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
  return POOL_COLOURS[pool].map((colour) => COLOUR_IDS[colour]).join(' and ');
}

export const statusName = (id: string): string => t(entry(CONTENT.statuses, id).name);

/** Of an ability, a feat or an enemy's move. */
export function abilityName(id: string): string {
  const step = stepOf(CONTENT, id);
  return step ? t(step.name) : id;
}

/** Enemies of one kind are told apart by their place. */
export function whoName({ id, kind, twinNumber }: Who): string {
  if (id === HERO) return t(entry(CONTENT.classes, kind).name);
  const { name } = entry(CONTENT.enemies, kind);
  return twinNumber ? t('{name} {twinNumber, number}', { name, twinNumber }) : t(name);
}

export const eitherName = (targets: readonly Who[]): string => targets.map(whoName).join(' or ');
export const columnName = (column: number): string => printCell(column)[0];

/** `Beetle` for the Shard Beetle, where room is short. */
export const shortName = (name: string): string => name.slice(name.indexOf(' ') + 1);
export const shortWhoName = (who: Who): string => shortName(whoName(who));

export function prizeName({ type, id }: Prize): string {
  return type === 'relic' ? t(entry(CONTENT.relics, id).name) : abilityName(id);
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
  if (type === 'ability' || type === 'move') return abilityName(id);
  if (type === 'dice') return `rolled on ${id}`;
  const entries = ENTRIES[type];
  const named = entries?.find((each) => each.id === id);
  if (named) return t(named.name);
  const key = type === 'measure' ? id : type;
  return PLAIN_NAMES[key] ?? key;
}
