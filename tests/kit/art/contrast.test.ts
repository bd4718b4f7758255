import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const theme = readFileSync('src/kit/styles/theme.css', 'utf8');
const token = (name) => theme.match(new RegExp(`--${name}: (#\\w{6});`))[1];

/** The opaque colours in the background of one of the theme's rules. */
function backgroundsOf(selector) {
  const rule = theme.slice(theme.indexOf(`${selector} {`));
  return rule.match(/\n {2}background:[^;]+/)[0].match(/#\w{6}\b/g);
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

const SURFACES = [
  ...['night', 'panel', 'panel-raised', 'well'].map(token),
  ...[':root', '.panel', '.button'].flatMap(backgroundsOf),
];

it.each(['text', 'text-soft', 'gold', 'accent', 'good', 'danger'])(
  'the colour "%s" is readable on every surface',
  (name) => {
    for (const surface of SURFACES)
      expect(contrast(token(name), surface), surface).toBeGreaterThan(4.5);
  },
);

it('a primary button is readable from top to bottom', () => {
  const [, ink] = theme.match(/\.button\.primary \{[^}]*\n {2}color: (#\w{6})/);
  for (const surface of backgroundsOf('.button.primary')) {
    expect(contrast(ink, surface)).toBeGreaterThan(4.5);
  }
});
