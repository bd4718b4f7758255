import { describe, expect, it } from 'vitest';
import { openDice, seedStream } from '../../../../src/engine/random';
import { encountersFor } from '../../../../src/modes/battle/checks/uses';
import { CONTENT } from '../../../../src/modes/battle/content';
import { drawFloors } from '../../../../src/modes/battle/rules/map';
import { combosFor, entry } from '../../../../src/modes/battle/rules/rulebook';
import { seeds } from '../../../engine/drawing';
import { act, arenaContent, floor } from './arena';

const mapsOf = (content) =>
  seeds(40).map((seed) => drawFloors(content, openDice(seedStream(seed, 'map'))));

/** Every width from 1 to 4 follows every other. */
const widths = [...'11213142232433441'].map((width) =>
  floor(Array(Number(width)).fill('fight').join(' ')),
);

describe.each([
  ['the shipped map', CONTENT],
  ['a map of all widths', arenaContent({ acts: [act(...widths)] })],
])('on %s', (_, content) => {
  const maps = mapsOf(content);
  const joins = maps.flatMap((floors) =>
    floors
      .slice(1)
      .map((next, index) => ({ ways: floors[index].map((place) => place.next), next })),
  );

  it('every room can be reached, and leads on to rooms that are there', () => {
    const isJoined = ({ ways, next }) =>
      ways.every((lanes) => lanes.length > 0) &&
      `${[...new Set(ways.flat())]}` === `${[...next.keys()]}`;
    expect(joins.filter((join) => !isJoined(join))).toEqual([]);
    expect(maps.flatMap((floors) => floors.at(-1)!.flatMap(({ next }) => next))).toEqual([]);
  });

  it('no two ways cross', () => {
    const lanes = joins.map(({ ways }) => ways.flat());
    expect(lanes).toEqual(lanes.map((each) => each.toSorted()));
  });

  it('a seed gives one map, and seeds give many', () => {
    expect(mapsOf(content)).toEqual(maps);
    expect(new Set(maps.map((floors) => JSON.stringify(floors))).size).toBeGreaterThan(
      maps.length / 2,
    );
  });
});

it("gives each floor its own rooms, and each fight an encounter of its act's", () => {
  const plans = CONTENT.acts.flatMap((act) => act.floors.map((plan) => ({ act, plan })));
  for (const floors of mapsOf(CONTENT)) {
    const kinds = floors.map((places) => places.map(({ kind }) => kind).sort());
    expect(kinds).toEqual(plans.map(({ plan }) => plan.rooms.toSorted()));
    const strays = floors.flatMap((places, index) => {
      const { act, plan } = plans[index];
      return places.filter(
        ({ kind, encounter }) =>
          !(encountersFor(CONTENT, act, plan, kind) ?? [null]).includes(encounter),
      );
    });
    expect(strays).toEqual([]);
  }
});

it('never leaves an elite as the only way on', () => {
  const forced = mapsOf(CONTENT).flatMap((floors) =>
    floors.flatMap((places, index) =>
      places.filter(
        ({ next }) =>
          next.length > 0 && next.every((lane) => floors[index + 1][lane].kind === 'elite'),
      ),
    ),
  );
  expect(forced).toEqual([]);
});

/** What an encounter does besides hitting, blocking and giving passing statuses. */
function tricksOf(encounter) {
  const enemies = entry(CONTENT.encounters, encounter).enemies.map((id) =>
    entry(CONTENT.enemies, id),
  );
  return enemies.flatMap(({ id, moves, traits }) => {
    const triggers = traits.flatMap((trait) => trait.triggers);
    const effects = [...moves, ...triggers].flatMap((each) => each.effects);
    return [
      ...effects
        .map(({ type, status }) => status ?? type)
        .filter((name) => /^(lock|fuse|steal|drain|dispel|dull|armour)$/.test(name)),
      ...(moves.some(({ chanted }) => chanted) ? ['chant'] : []),
      ...(combosFor(CONTENT, id).length > 0 ? ['combo'] : []),
      ...triggers.filter(({ on }) => on === 'collect').map((trigger) => trigger.if.is),
    ];
  });
}

it('shows every trick of a boss in a fight that no way to it can miss', () => {
  const bosses = new Set();
  for (const floors of mapsOf(CONTENT)) {
    floors.forEach(([{ kind, encounter }], index) => {
      if (kind !== 'boss') return;
      const tricks = tricksOf(encounter);
      const showsAll = (place) =>
        place.encounter && tricks.every((trick) => tricksOf(place.encounter).includes(trick));
      const before = floors.slice(index - 4, index);
      expect(tricks, encounter).not.toEqual([]);
      expect(
        before.some((places) => places.every(showsAll)),
        encounter,
      ).toBe(true);
      bosses.add(encounter);
    });
  }
  expect(bosses.size).toBe(6);
});

it('deals no encounter again until it has dealt them all', () => {
  const ids = ['a', 'b', 'c', 'd'];
  const acts = [
    {
      ...act(floor('fight fight'), floor('fight fight')),
      encounters: { fight: ids, elite: [], boss: [] },
    },
  ];
  for (const floors of mapsOf(arenaContent({ acts }))) {
    expect(
      floors
        .flat()
        .map(({ encounter }) => encounter)
        .sort(),
    ).toEqual(ids);
  }
});
