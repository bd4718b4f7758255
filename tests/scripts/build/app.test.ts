import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-wasm';
import { expect, it } from 'vitest';
import { drawIcon, ICON_SOURCE, ICONS } from '../../../scripts/build/icons';
import { policyFor } from '../../../scripts/build/policy';
import { SHORTCUTS } from '../../../scripts/build/shortcuts';
import { t } from '../../../src/platform/language/t';
import { allModes } from '../../../src/platform/modes';

const svg = readFileSync(`static/${ICON_SOURCE}`, 'utf8');

function pixelsOf(drawing) {
  return new Resvg(drawing).render().pixels;
}

it.each(ICONS)('draws $file at its size, with corners that suit its purpose', async (icon) => {
  const png = Buffer.from(await drawIcon(svg, icon));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([icon.size, icon.size]);
  const [, , , cornerOpacity] = pixelsOf(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><image width="32" height="32" href="data:image/png;base64,${png.toString('base64')}"/></svg>`,
  );
  expect(cornerOpacity).toBe(icon.purpose === 'any' ? 0 : 255);
});

it('keeps the stones of the icon inside the circle that no mask cuts', async () => {
  const corners = [...svg.matchAll(/[ML]([\d.]+) ([\d.]+)/g)];
  expect(corners.length).toBeGreaterThan(0);
  const reach = Math.max(...corners.map(([, x, y]) => Math.hypot(x - 256, y - 256)));
  expect(reach).toBeLessThan(0.4 * 512);
});

it('has a shortcut to each mode that is saved, but for those that another leads to', () => {
  const modes = allModes().filter(({ isSaved, id }) => isSaved && !['daily', 'level'].includes(id));
  expect(
    SHORTCUTS.slice(1)
      .map(({ name, url }) => `${name} ${url}`)
      .sort(),
  ).toEqual(modes.map(({ id, name, listPage }) => `${t(name)} ./#/${listPage ?? id}`).sort());
});

it('puts Today first among the shortcuts, and Arcade last', () => {
  const names = SHORTCUTS.map(({ name }) => name);
  expect([names[0], ...names.slice(-3)]).toEqual(['Today', 'Classic', 'Zen', 'Timed']);
});

it('allows no other origin, and no script but its own', () => {
  const policy = policyFor('<script src="a.js"></script><script>start()</script>', false);
  const hash = createHash('sha256').update('start()').digest('base64');
  expect(policy).toContain(`default-src 'self'; script-src 'self' 'sha256-${hash}';`);
  const sources = policy.split('; ').flatMap((directive) => directive.split(' ').slice(1));
  expect(sources.filter((source) => !source.startsWith("'"))).toEqual(['data:']);
});
