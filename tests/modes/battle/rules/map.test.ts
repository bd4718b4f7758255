import { describe, expect, it } from 'vitest';
import { openDice, seedStream } from '../../../../src/engine/random';
import { CONTENT } from '../../../../src/modes/battle/content';
import { drawFloors } from '../../../../src/modes/battle/rules/map';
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
  const plans = CONTENT.acts.flatMap(({ floors, encounters }) =>
    floors.map((plan) => ({ plan, encounters })),
  );
  for (const floors of mapsOf(CONTENT)) {
    const kinds = floors.map((places) => places.map(({ kind }) => kind).sort());
    expect(kinds).toEqual(plans.map(({ plan }) => plan.rooms.toSorted()));
    const strays = floors.flatMap((places, index) => {
      const { plan, encounters } = plans[index];
      return places.filter(({ kind, encounter }) =>
        kind in encounters
          ? !(plan.encounters ?? encounters[kind]).includes(encounter)
          : encounter !== null,
      );
    });
    expect(strays).toEqual([]);
  }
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
