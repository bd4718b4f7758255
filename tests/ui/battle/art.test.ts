import { expect, it } from 'vitest';
import { CONTENT } from '../../../src/content/battle';
import { figureOf, FIGURES, iconOf, ICONS } from '../../../src/ui/battle/art/catalogue';
import { piecesOf } from '../../../src/ui/battle/art/draw';

const { classes, enemies, abilities, relics, statuses } = CONTENT;
const idsOf = (entries) => entries.map(({ id }) => id);
const distinct = (drawings) => new Set(drawings.map((drawing) => JSON.stringify(drawing))).size;

it.each([
  ['hero and enemy', [...classes, ...enemies], FIGURES],
  ['ability and relic', [...abilities, ...relics], ICONS],
  ['status', statuses, ICONS],
])('has a drawing of its own for each %s', (_, entries, drawings) => {
  expect(idsOf(entries).filter((id) => !drawings[id])).toEqual([]);
  expect(distinct(idsOf(entries).map((id) => drawings[id]))).toBe(entries.length);
});

it('has an icon for every combo step and every kind of effect, trait and weakness', () => {
  const effects = [...enemies.flatMap(({ moves }) => moves), ...abilities].flatMap(
    ({ effects }) => effects,
  );
  const needed = [
    ...CONTENT.combos.flatMap(({ steps }) => steps.map(({ ability }) => ability)),
    ...effects.map((effect) => effect.status ?? effect.type),
    ...enemies.flatMap(({ traits }) => traits).map((trait) => trait.damageType ?? trait.type),
  ];
  expect(needed.filter((id) => !ICONS[id])).toEqual([]);
});

it('cuts every drawing into well-formed stones, the stand-ins for new content too', () => {
  const drawings = { ...FIGURES, ...ICONS, figure: figureOf('new'), icon: iconOf('new') };
  for (const [id, drawing] of Object.entries(drawings)) {
    expect(piecesOf(drawing).length, id).toBeGreaterThan(0);
    expect(JSON.stringify(piecesOf(drawing)), id).not.toMatch(/NaN|null/);
  }
});
