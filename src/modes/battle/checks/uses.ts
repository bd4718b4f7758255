/** Which entries a run can ever meet. */
import { t } from '../../../platform/language/t';
import { isFight, type Act, type Content, type Floor, type Named } from '../rules/definitions';
import type { RoomKind } from '../rules/definitions';
import { resultsOf } from '../rules/gambles';
import type { Effect, Trigger } from '../rules/language';
import { triggersOf } from '../rules/listeners';
import { choicesIn, sameAbility } from '../rules/rulebook';
import type { Side } from './effects';

const SIDES: readonly Side[] = ['hero', 'enemy'];

const effectsIn = (holders: readonly Pick<Trigger, 'effects'>[]): Effect[] =>
  holders.flatMap(({ effects }) => effects);

/** All that a side can do, short of what its statuses do for it. */
function effectsBy(content: Content, side: Side): Effect[] {
  const { abilities, enemies, economy } = content;
  const isHero = side === 'hero';
  const kinds: readonly Named[] = isHero ? content.classes : enemies;
  const combos = content.combos.filter(({ classes }) =>
    kinds.some(({ id }) => classes.includes(id)),
  );
  const depths = content.depths.filter(({ bearer }) => (bearer === 'hero') === isHero);
  const listeners = [
    ...depths,
    ...(isHero ? content.relics : enemies.flatMap(({ traits }) => traits)),
  ];
  const own = isHero
    ? [
        ...effectsIn([...abilities, ...choicesIn(content).flatMap(resultsOf)]),
        ...abilities.flatMap(({ upgrade }) => upgrade.effects ?? []),
        ...economy.afterBoss,
      ]
    : effectsIn(enemies.flatMap(({ moves }) => moves));
  return [
    ...own,
    ...combos.flatMap(({ bonuses }) => bonuses),
    ...effectsIn(listeners.flatMap(triggersOf)),
  ];
}

/** The sides that can come to have a status, from an effect or by way of another status. */
export function bearersOf(content: Content, status: string): Side[] {
  const borne = new Set<string>();
  function follow(effects: readonly Effect[], side: Side): void {
    for (const effect of effects) {
      if (effect.type !== 'status') continue;
      const staysOnSide = effect.on === 'self' || effect.on === 'weakest';
      const bearer = staysOnSide === (side === 'hero') ? 'hero' : 'enemy';
      if (borne.has(`${bearer} ${effect.status}`)) continue;
      borne.add(`${bearer} ${effect.status}`);
      const triggers = content.statuses.find(({ id }) => id === effect.status)?.triggers ?? [];
      follow(effectsIn(triggers), bearer);
    }
  }
  for (const side of SIDES) follow(effectsBy(content, side), side);
  return SIDES.filter((side) => borne.has(`${side} ${status}`));
}

/** What a room of some kind draws from on a floor, or null if it holds no fight. */
export function encountersFor(
  content: Content,
  act: Act,
  { encounters }: Floor,
  room: RoomKind,
): readonly string[] | null {
  if (!isFight(room)) return null;
  if (encounters !== 'heralds') return encounters ?? act.encounters[room];
  return content.encounters
    .filter(({ id }) => act.encounters.boss.includes(id))
    .flatMap(({ heralds }) => heralds?.[room] ?? act.encounters[room]);
}

function unused(
  noun: string,
  entries: readonly Named[],
  isUsed: (id: string) => boolean,
  reason: string,
): string[] {
  return entries
    .filter(({ id }) => !isUsed(id))
    .map(({ name }) => `${noun} ${t(name)} is never used: ${reason}.`);
}

export function unusedEntries(content: Content): string[] {
  const { acts, encounters } = content;
  const learnt = content.classes.flatMap(({ abilities }) => abilities);
  const steps = content.combos.flatMap((combo) => combo.steps);
  const lined = encounters.flatMap(({ enemies }) => enemies);
  const floors = acts.flatMap((act) => act.floors.map((floor) => ({ act, floor })));
  const drawn = floors.flatMap(({ act, floor }) =>
    floor.rooms.flatMap((room) => encountersFor(content, act, floor, room) ?? []),
  );
  const hasEvents = floors.some(({ floor }) => floor.rooms.includes('event'));
  const isStep = (id: string): boolean => steps.some(({ ability }) => sameAbility(ability, id));
  const isBorne = (id: string): boolean => bearersOf(content, id).length > 0;
  return [
    ...unused('Ability', content.abilities, (id) => learnt.includes(id), 'no class has it'),
    ...unused('Feat', content.feats, isStep, 'it is a step of no combo'),
    ...unused('Status', content.statuses, isBorne, 'nothing applies it'),
    ...unused('Enemy', content.enemies, (id) => lined.includes(id), 'it is in no encounter'),
    ...unused('Encounter', encounters, (id) => drawn.includes(id), 'no room draws it'),
    ...unused('Event', content.events, () => hasEvents, 'no floor has an event'),
  ];
}
