/** The map as a player sees it: acts of floors of places, each with its status and its name. */
import { msg, type Message } from '../../../../../engine/message';
import { formatChoices } from '../../../../../platform/language/format';
import { t } from '../../../../../platform/language/t';
import { CONTENT } from '../../../content';
import { roomName } from '../../../text/names';
import { encounterCard, type EncounterCard } from '../../../text/offers';
import type { Act, RoomKind } from '../../../rules/definitions';
import { entry, locate } from '../../../rules/rulebook';
import { lanesOnward, type Place, type RunMap } from '../../../rules/state';

export type SiteStatus = 'taken' | 'here' | 'open' | 'ahead' | 'missed';

export interface Site extends Pick<Place, 'kind' | 'next'> {
  /** From 0, over the whole run. */
  readonly floor: number;
  readonly lane: number;
  readonly status: SiteStatus;
  /** `Elite`, or `Camp 2` on a floor with two that nothing else tells apart. */
  readonly label: string;
  readonly fight: EncounterCard | null;
  /** The boss whose tricks its enemies use. */
  readonly heraldOf?: EncounterCard['enemies'][number];
}

export interface ActMap extends Pick<Act, 'id' | 'name'> {
  readonly floors: readonly (readonly Site[])[];
  readonly boss: EncounterCard['enemies'][number];
}

/** A place in the list of acts. One past the last floor is still in the last act. */
export const actAt = (floor: number): number => CONTENT.acts.indexOf(locate(CONTENT, floor).act);

function labelOf(places: readonly Place[], lane: number): string {
  const { kind, encounter } = places[lane];
  const twins = places.filter((other) => other.kind === kind && other.encounter === encounter);
  const name = roomName(kind);
  const twinNumber = twins.indexOf(places[lane]) + 1;
  return twins.length > 1 ? t('{name} {twinNumber, number}', { name, twinNumber }) : name;
}

/** Every room must bear it out, since a map from an earlier release has a herald only by chance. */
function bossHeraldedOn({ floors }: RunMap, floor: number): Site['heraldOf'] {
  const bossFloor = floors.findIndex(([{ kind }], at) => at > floor && kind === 'boss');
  const [boss, rival] = floors[bossFloor] ?? [];
  if (locate(CONTENT, floor).floor.encounters !== 'heralds' || !boss || rival) return undefined;
  const { id, heralds = {} } = entry(CONTENT.encounters, boss.encounter);
  const ids: (string | null)[] = Object.values(heralds).flat();
  const isHeralded = floors[floor].every(({ encounter }) => ids.includes(encounter));
  return isHeralded ? encounterCard(id, bossFloor).enemies[0] : undefined;
}

export function sitesOf(map: RunMap): Site[][] {
  const { floors, path } = map;
  let reachable = lanesOnward(map);

  function statusOf(floor: number, lane: number): SiteStatus {
    if (floor < path.length) {
      if (path[floor] !== lane) return 'missed';
      return floor === path.length - 1 ? 'here' : 'taken';
    }
    if (!reachable.includes(lane)) return 'missed';
    return floor === path.length ? 'open' : 'ahead';
  }

  return floors.map((places, floor) => {
    const heraldOf = bossHeraldedOn(map, floor);
    const sites = places.map(({ kind, next, encounter }, lane) => ({
      kind,
      next,
      floor,
      lane,
      status: statusOf(floor, lane),
      label: labelOf(places, lane),
      fight: encounter === null ? null : encounterCard(encounter, floor),
      heraldOf,
    }));
    if (floor >= path.length) reachable = reachable.flatMap((lane) => places[lane].next);
    return sites;
  });
}

export function actsOf(sites: readonly Site[][]): ActMap[] {
  return CONTENT.acts.flatMap(({ id, name }, act) => {
    const floors = sites.filter((_, floor) => actAt(floor) === act);
    // A run from version 0.1 may end in a choice of two.
    const boss = floors.at(-1)?.find(({ status }) => status !== 'missed')?.fight?.enemies[0];
    return boss ? { id, name, floors, boss } : [];
  });
}

/** `Elite: Cave-In`, or `Shop`. */
export const siteName = ({ label, fight }: Site): string =>
  fight ? t('{kind}: {name}', { kind: label, name: fight.name }) : label;

export const heraldText = ({ heraldOf, fight }: Site): string | false =>
  !!heraldOf &&
  t('{count, plural, one {It uses the {boss}’s tricks.} other {They use the {boss}’s tricks.}}', {
    count: fight?.enemies.length ?? 0,
    boss: heraldOf.name,
  });

export function onwardText(sites: readonly Site[][], { floor, next }: Site): string {
  const names = next.map((lane) => siteName(sites[floor + 1][lane]));
  return names.length > 0
    ? t('Leads to {rooms}.', { rooms: formatChoices(names) })
    : t('The last room.');
}

export const STATUS_TEXT: Readonly<Record<SiteStatus, Message>> = {
  taken: msg('You came this way.'),
  here: msg('You are here.'),
  open: msg('The way is open.'),
  ahead: msg('Further on.'),
  missed: msg('Off your path.'),
};

export const ROOM_PROMISES: Readonly<Record<RoomKind, Message>> = {
  fight: msg('Win gold and a reward.'),
  elite: msg('Harder, but you also win a relic.'),
  boss: msg('Beat it to end the act.'),
  camp: msg('Rest to regain health, or upgrade one ability.'),
  shop: msg('Spend gold on relics, abilities, an upgrade or healing.'),
  event: msg('A surprise, with a choice that you can walk away from.'),
};

/** The name of the room that the hero is in, or has just left. */
export function placeName(kind: RoomKind, id: string | null): string {
  if (id === null) return roomName(kind);
  return t((kind === 'event' ? entry(CONTENT.events, id) : entry(CONTENT.encounters, id)).name);
}
