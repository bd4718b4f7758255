import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const tokens = readFileSync('src/kit/styles/tokens.css', 'utf8');

/** The opaque colours in a token, which may be a gradient of other tokens. */
function coloursOf(name) {
  const [, value] = tokens.match(new RegExp(`--${name}:([^;]+);`));
  return value
    .match(/#\w{6}\b|(?<=var\(--)[\w-]+/g)
    .flatMap((part) => (part.startsWith('#') ? part : coloursOf(part)));
}

function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const value = parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(...pair) {
  const [light, dark] = pair.map(luminance).sort((a, b) => b - a);
  return (light + 0.05) / (dark + 0.05);
}

const DARK_SURFACES = [
  ...['well', 'night', 'panel-sunken', 'panel', 'panel-raised'],
  ...['gold-surface', 'accent-surface', 'danger-surface', 'page-fill', 'panel-fill', 'button-fill'],
].flatMap(coloursOf);

it.each(['text', 'text-soft', 'text-bright', 'text-urgent', 'gold', 'accent', 'good', 'danger'])(
  'the colour "%s" is readable on every dark surface',
  (name) => {
    for (const surface of DARK_SURFACES)
      expect(contrast(...coloursOf(name), surface), surface).toBeGreaterThan(4.5);
  },
);

it.each(['primary-fill', 'paper', 'gold'])('dark text is readable all over "%s"', (name) => {
  for (const surface of coloursOf(name))
    expect(contrast(...coloursOf('text-on-light'), surface), surface).toBeGreaterThan(4.5);
});
