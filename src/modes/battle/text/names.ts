/** The names of things that the rules know only by id. */
import { msg, type Message } from '../../../engine/message';
import { printCell } from '../../../engine/notation';
import { formatChoices, formatList } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { colourName } from '../../../platform/words/tiles';
import { CONTENT } from '../content';
import type { Named, RoomKind } from '../rules/definitions';
import type { Who } from '../rules/events';
import { POOL_COLOURS, type DamageType, type Pool } from '../rules/language';
import { choicesIn, entry, stepOf } from '../rules/rulebook';
import { HERO, type Cause, type Prize } from '../rules/state';

const POOLS: Readonly<Record<Pool, Message>> = {
  ember: msg('Ember', 'A kind of mana'),
  spark: msg('Spark', 'A kind of mana'),
  tide: msg('Tide', 'A kind of mana'),
};

const DAMAGE_TYPES: Readonly<Record<DamageType, Message>> = {
  physical: msg('Physical', 'A kind of damage'),
  fire: msg('Fire', 'A kind of damage'),
  ice: msg('Ice', 'A kind of damage'),
  lightning: msg('Lightning', 'A kind of damage'),
  poison: msg('Poison', 'A kind of damage'),
  arcane: msg('Arcane', 'A kind of damage'),
};

const ROOMS: Readonly<Record<RoomKind, Message>> = {
  fight: msg('Fight', 'A kind of room'),
  elite: msg('Elite', 'A kind of room, with a harder fight'),
  boss: msg('Boss', 'A kind of room'),
  camp: msg('Camp', 'A kind of room'),
  shop: msg('Shop', 'A kind of room'),
  event: msg('Event', 'A kind of room'),
};

export const poolName = (pool: Pool): string => t(POOLS[pool]);
export const damageName = (type: DamageType): string => t(DAMAGE_TYPES[type]);
export const roomName = (kind: RoomKind): string => t(ROOMS[kind]);

/** "red and orange". */
export const poolColoursText = (pool: Pool): string =>
  formatList(POOL_COLOURS[pool].map(colourName));

export const statusName = (id: string): string => t(entry(CONTENT.statuses, id).name);

/** Of an ability, a feat or an enemy's move. */
export function abilityName(id: string): string {
  const step = stepOf(CONTENT, id);
  return step ? t(step.name) : id;
}

/** "chain 2" for the feat of making one. An ability or a move has only its one name. */
export function shortStepName(id: string): string {
  const shortName = stepOf(CONTENT, id)?.shortName;
  return shortName ? t(shortName) : abilityName(id);
}

/** "Beetle" for the Shard Beetle, where room is short. */
export function shortEnemyName(kind: string): string {
  const { name, shortName = name } = entry(CONTENT.enemies, kind);
  return t(shortName);
}

/** Enemies of one kind are told apart by their place. */
const numbered = (name: string, { twinNumber }: Who): string =>
  twinNumber ? t('{name} {twinNumber, number}', { name, twinNumber }) : name;

export function whoName(who: Who): string {
  const kinds: readonly Named[] = who.id === HERO ? CONTENT.classes : CONTENT.enemies;
  return numbered(t(entry(kinds, who.kind).name), who);
}

export const shortWhoName = (who: Who): string =>
  who.id === HERO ? whoName(who) : numbered(shortEnemyName(who.kind), who);

export const eitherName = (targets: readonly Who[]): string => formatChoices(targets.map(whoName));
export const columnName = (column: number): string => printCell(column)[0];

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

/** By a cause's type, or for a measure by its id. */
const PLAIN_CAUSES: Readonly<Partial<Record<string, Message>>> = {
  gems: msg('purple gems'),
  fuse: msg('a fuse', 'What dealt some damage'),
  rage: msg('rage', 'What added to some damage'),
  rest: msg('resting', 'What gave some health back'),
  dice: msg('luck', 'What added to some damage'),
  overcharge: msg('Overcharge'),
  block: msg('block', 'What added to some damage: the points that stop damage'),
  targetWounds: msg('lost health', 'What added to some damage'),
  casts: msg('casts this turn', 'What added to some damage'),
  gold: msg('gold', 'What added to some damage'),
};

/** A stored cause may name an entry that has since gone, and then its id has to do. */
export function causeName({ type, id }: Cause): string {
  if (type === 'ability' || type === 'move') return abilityName(id);
  const key = type === 'measure' ? id : type;
  const name = ENTRIES[type]?.find((each) => each.id === id)?.name ?? PLAIN_CAUSES[key];
  return name ? t(name) : key;
}
