import { readFileSync } from 'node:fs';
import { render } from '@testing-library/svelte';
import { describe, expect, it } from 'vitest';
import { piecesOf } from '../../../../src/kit/art/draw';
import { CONTENT } from '../../../../src/modes/battle/content';
import { figureOf, FIGURES, ICON_SETS } from '../../../../src/modes/battle/ui/art/catalogue';
import { iconOf, ICONS } from '../../../../src/modes/battle/ui/art/catalogue';
import Scenery from '../../../../src/modes/battle/ui/art/Scenery.svelte';
import { SCENES } from '../../../../src/modes/battle/ui/art/scenery/backdrops';

const { classes, enemies, events, abilities, relics, statuses, feats, depths, acts } = CONTENT;
const idsOf = (entries) => entries.map(({ id }) => id);
const repeated = (ids) => ids.filter((id, index) => ids.indexOf(id) !== index);

const isAffinity = (id) => /^(weak-to|resists)-/.test(id);
const traits = [...new Set(idsOf(enemies.flatMap((enemy) => enemy.traits)))];
const effects = [
  ...enemies.flatMap(({ moves }) => moves),
  ...abilities.flatMap((ability) => [ability, ability.upgrade]),
  ...events.flatMap(({ choices }) => choices),
].flatMap((action) => action.effects ?? []);
const rooms = acts.flatMap(({ floors }) => floors).flatMap((floor) => floor.rooms);

const FIGURE_IDS = [...idsOf([...classes, ...enemies, ...events]), 'camp', 'shop'];
const ENTRY_IDS = [
  ...idsOf([...abilities, ...relics, ...statuses, ...feats, ...depths]),
  ...traits.filter((id) => !isAffinity(id)),
];
const SIGN_IDS = [
  ...CONTENT.combos.flatMap(({ steps }) => steps.map(({ ability }) => ability)),
  ...effects.map((effect) => effect.status ?? effect.type),
  ...effects.flatMap((effect) => effect.damageType ?? []),
  ...traits.filter(isAffinity).map((id) => id.split('-').at(-1)),
  ...rooms.map((room) => `room-${room}`),
  ...['aim', 'prepare', 'lethal', 'hint', 'book', 'log', 'map', 'more', 'compendium'],
  ...['weakness', 'resistance'],
];

/** The groups of ids that are drawn alike. */
function twinsIn(drawings) {
  const groups = new Map();
  for (const [id, drawing] of Object.entries(drawings)) {
    const look = JSON.stringify(drawing);
    groups.set(look, [...(groups.get(look) ?? []), id]);
  }
  return [...groups.values()].filter((ids) => ids.length > 1).map((ids) => ids.sort().join(' = '));
}

describe('figures', () => {
  it('has one for each hero, enemy, event and stop', () => {
    expect(FIGURE_IDS.filter((id) => !FIGURES[id])).toEqual([]);
  });

  it('never gives two the same one', () => {
    expect(repeated(FIGURE_IDS)).toEqual([]);
    expect(twinsIn(FIGURES)).toEqual([]);
  });
});

describe('icons', () => {
  it('has one for each ability, relic, status, feat, depth and trait', () => {
    expect(ENTRY_IDS.filter((id) => !ICONS[id])).toEqual([]);
  });

  it('has one for each combo step, effect, damage type, room and button', () => {
    expect(SIGN_IDS.filter((id) => !ICONS[id])).toEqual([]);
  });

  it('has no id that stands for two things', () => {
    expect(repeated(ENTRY_IDS)).toEqual([]);
    expect(repeated(ICON_SETS.flatMap((set) => Object.keys(set)))).toEqual([]);
  });

  it('shares one only between ids that mean the same', () => {
    expect(twinsIn(ICONS).sort()).toEqual([
      'armour = plated',
      'burn = fire',
      'chill = ice',
      'damage = physical',
      'spines = thorns',
    ]);
  });
});

it('cuts every drawing into well-formed stones, the stand-ins for new content too', () => {
  const drawings = [
    ...Object.entries(FIGURES),
    ...Object.entries(ICONS),
    ['plain figure', figureOf('new')],
    ['plain icon', iconOf('new')],
  ];
  for (const [id, drawing] of drawings) {
    expect(piecesOf(drawing).length, id).toBeGreaterThan(0);
    expect(JSON.stringify(piecesOf(drawing)), id).not.toMatch(/NaN|null/);
  }
});

describe('scenery', () => {
  const facetsOf = (act) => [
    ...render(Scenery, { act, kind: 'mage' }).container.querySelectorAll('path'),
  ];
  const shapeOf = (act) =>
    facetsOf(act)
      .map((facet) => facet.getAttribute('d'))
      .join();

  function luminance(hex) {
    const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
      const value = parseInt(pair, 16) / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  }

  it('draws a different place for each act', () => {
    const shapes = idsOf(acts).map(shapeOf);
    expect(idsOf(acts).filter((act) => !SCENES[act])).toEqual([]);
    expect(new Set(shapes).size).toBe(acts.length);
    expect(shapes.join()).not.toContain('NaN');
  });

  it('sets an act that has none in the caves', () => {
    expect(shapeOf('new')).toBe(shapeOf('crystal-caves'));
  });

  it.each(idsOf(acts))('leaves text a contrast of 4.5 on every facet of %s', (act) => {
    const [, text] = readFileSync('src/kit/styles/tokens.css', 'utf8').match(/--text: (#\w{6})/);
    const brightest = Math.max(
      ...facetsOf(act).map((facet) => luminance(facet.getAttribute('fill'))),
    );
    expect((luminance(text) + 0.05) / (brightest + 0.05)).toBeGreaterThanOrEqual(4.5);
  });
});
