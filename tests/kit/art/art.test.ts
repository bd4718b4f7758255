import { render, screen } from '@testing-library/svelte';
import { expect, it } from 'vitest';
import { FACES } from '../../../src/engine/notation';
import { cutStone } from '../../../src/kit/art/cut-stone';
import { outlineOf } from '../../../src/kit/art/geometry';
import Logo from '../../../src/kit/art/Logo.svelte';
import { GEM_STONES } from '../../../src/kit/art/tile-stones';
import TileArt from '../../../src/kit/art/TileArt.svelte';
import TileDefs from '../../../src/kit/art/TileDefs.svelte';
import { shade, tint } from '../../../src/kit/art/tint';

it('turns OKLCH into the colours that a browser would', () => {
  expect(shade(tint(0.628, 0.2577, 29.23))).toBe('#ff0000');
  expect(shade(tint(0.6, 0, 0))).toBe('#808080');
});

it('lights a stone from the top left, whichever way its outline runs', () => {
  const square = outlineOf('-9,-9 9,-9 9,9 -9,9');
  for (const outline of [square, square.toReversed()]) {
    const sides = cutStone(outline, tint(0.6, 0, 0)).facets.slice(2);
    const [top, right, bottom, left] = sides.map(({ fill }) => fill);
    expect([bottom, right, left, top]).toEqual([top, right, bottom, left].sort());
  }
});

it('gives each colour its own shape', () => {
  expect(new Set(GEM_STONES.map(({ outline }) => outline)).size).toBe(7);
});

it('draws every tile differently, from definitions that exist', () => {
  render(TileDefs);
  const drawings = FACES.map((face) =>
    [...render(TileArt, { face }).container.querySelectorAll('use')].map((use) =>
      use.getAttribute('href'),
    ),
  );
  expect(new Set(drawings.map(String)).size).toBe(FACES.length);
  for (const id of drawings.flat()) expect(document.querySelector(id), id).not.toBeNull();
});

it('names the logo', () => {
  render(Logo);
  expect(screen.getByRole('img', { name: 'GemMatch' })).toBeInTheDocument();
});
