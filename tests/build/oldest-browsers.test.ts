import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import { resolveConfig } from 'vite';
import { expect, it } from 'vitest';
import { OLDEST_IN_WORDS } from '../../scripts/build/oldest-browsers';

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
