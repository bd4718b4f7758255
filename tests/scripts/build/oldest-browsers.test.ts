import { readdirSync, readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { resolveConfig } from 'vite';
import { expect, it } from 'vitest';
import { OLDEST_IN_WORDS } from '../../../scripts/build/oldest-browsers';

it('compiles scripts and styles for the browsers that the manual names', async () => {
  const { build } = await resolveConfig({}, 'build');
  const targets = ['safari16.4', 'chrome110', 'firefox121', 'ios16.4'];
  expect([build.target, build.cssTarget]).toEqual([targets, targets]);
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(OLDEST_IN_WORDS);
});

it('checks the start with a script that is ES5', () => {
  const languageOptions = { ecmaVersion: 5, sourceType: 'script' } as const;
  const script = readFileSync('static/start-check.js', 'utf8');
  expect(new Linter().verify(script, { languageOptions })).toEqual([]);
});

/** What the build cannot rewrite, and whose loss would spoil a screen, with the versions that have it. */
const TOO_NEW: [feature: string, pattern: RegExp][] = [
  ['an outline painted behind HTML text (Chrome 123): use .outlined', /text-stroke/],
  ['a variable in ::backdrop (Chrome 122, Safari 17.4)', /::backdrop[^{}]*\{[^}]*var\(/],
  ['safe alignment (Chrome 115, Safari 17.6): use auto margins', /:[^;{}]*\b(un)?safe [a-z]/],
  ['colour functions (Chrome 111 and later)', /\b(color-mix|light-dark|(ok)?l(ch|ab))\(|\(from /],
  ['subgrid (Chrome 117)', /\bsubgrid\b/],
  [':nth-child(… of …) (Chrome 111)', /:nth-(last-)?child\([^)]* of /],
  ['CSS mathematics (Chrome 111 and later)', /\b(sin|cos|tan|atan2|pow|sqrt|round|mod|abs|sign)\(/],
  ['@scope, @starting-style and @property', /@(scope|starting-style|property)\b/],
  ['style queries (Chrome 111, Safari 18)', /@container[^{]*\bstyle\(/],
  ['anchors, popovers and field-sizing', /anchor-name|position-area|:popover-open|field-sizing/],
];

const stylesOf = (file: string): string => {
  const source = readFileSync(file, 'utf8');
  const styles = file.endsWith('.css') ? source : (/<style>(.*)<\/style>/s.exec(source)?.[1] ?? '');
  return styles.replaceAll(/\/\*.*?\*\//gs, '');
};

const sheets = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => /\.(svelte|css)$/.test(name))
  .map((name) => `src/${name}`)
  .concat('index.html')
  .map((file) => ({ file, styles: stylesOf(file) }));

it.each(TOO_NEW)('styles nothing with %s', (_, pattern) => {
  expect(sheets.filter(({ styles }) => pattern.test(styles)).map(({ file }) => file)).toEqual([]);
});
