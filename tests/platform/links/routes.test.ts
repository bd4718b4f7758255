import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseRoute, printRoute } from '../../../src/platform/links/routes';

it.each([
  ['', { type: 'home' }],
  ['#/', { type: 'home' }],
  ['#/?slot=lateDaily', { type: 'home', slot: 'lateDaily' }],
  ['#/Zen/', { type: 'mode', mode: 'zen' }],
  ['#/timed?seed=a%3Fb%2F', { type: 'mode', mode: 'timed', seed: 'a?b/' }],
  ['#/practice?board=R/O&seed=', { type: 'mode', mode: 'practice', setup: 'R/O' }],
  ['#/battle?class=mage', { type: 'mode', mode: 'battle', setup: 'mage' }],
  ['#/battle?class=Mage', { type: 'mode', mode: 'battle', setup: 'mage' }],
  ['#/battle?class=mage&depth=3', { type: 'mode', mode: 'battle', setup: 'mage 3 1' }],
  ['#/battle?kit=2&class=mage', { type: 'mode', mode: 'battle', setup: 'mage 0 2' }],
  ['#/battle?class=mage&depth=0&kit=', { type: 'mode', mode: 'battle', setup: 'mage' }],
  ['#/battle?depth=0', { type: 'mode', mode: 'battle' }],
  ['#/battle?board=mage', { type: 'mode', mode: 'battle' }],
  ['#/practice?class=mage', { type: 'mode', mode: 'practice' }],
  ['#/expedition', { type: 'page', page: 'expedition', query: '' }],
  ['#/expedition?level=7&seed=a', { type: 'mode', mode: 'expedition', setup: '7', seed: 'a' }],
  ['#/daily?date=2026-12-25', { type: 'mode', mode: 'daily', setup: '2026-12-25' }],
  ['#/puzzles', { type: 'page', page: 'puzzles', query: '' }],
  ['#/puzzle', { type: 'page', page: 'puzzles', query: '' }],
  ['#/puzzle?number=7', { type: 'mode', mode: 'puzzle', setup: 'number=7' }],
  ['#/puzzle?board=R.%2F=O', { type: 'mode', mode: 'puzzle', setup: 'board=R./=O' }],
  ['#/stats', { type: 'page', page: 'stats', query: '' }],
  ['#/challenge?v=1', { type: 'challenge', query: 'v=1' }],
  ['#%2Fchallenge%3Fv%3D1', { type: 'challenge', query: 'v=1' }],
  ['#/replay%253Fv%253D1', { type: 'page', page: 'replay', query: 'v=1' }],
  ['#/classic/extra', { type: 'unknown', address: '#/classic/extra' }],
])('reads "%s"', (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
});

it.each([
  '#/',
  '#/classic',
  '#/daily?date=2026-12-25',
  '#/zen?seed=cafZ00e9Z0020Z0026Z0020co&packed=1',
  '#/practice?board=RO/YG&seed=a&packed=1',
  '#/battle?class=mage&seed=a&packed=1',
  '#/battle?class=mage&depth=3',
  '#/battle?class=mage&depth=3&kit=2&seed=a&packed=1',
  '#/challenge?v=1&mode=zen',
  '#/expedition',
  '#/expedition?level=7&seed=a&packed=1',
  '#/puzzles',
  '#/puzzle?date=2026-12-25',
  '#/puzzle?board=R./YG',
  '#/help',
  '#/nowhere',
])('prints %s as it reads it', (hash) => {
  expect(printRoute(parseRoute(hash))).toBe(hash);
});

const SKY = '......../'.repeat(5);
const PILE = `${SKY}...GR.../..GPG.../..PRPR..`;
const FULL = 'HWBPCBBC/PROBOPYB/COYPOPYY/YRPGGBRC/GCPYPBGC/BGBCRPOG/YRGCYBYR/YYBBOCGGf';

it.each([
  ['#/daily?date=2026-01-05.', '2026-01-05'],
  ['#/daily?date%3D2026-01-05', '2026-01-05'],
  ['#/daily?date=+2026-01-05%20', '2026-01-05'],
  ['#/expedition?level=01', '1'],
  ['#/puzzle?number=003', 'number=3'],
  ['#/battle?class=MAGE&depth=00&kit=01', 'mage'],
  ['#/battle?class=mage&depth=03', 'mage 3 1'],
  [`#/puzzle?board=${PILE}`, `board=${PILE}`],
  [`#/puzzle?board=${PILE.slice(0, -2)}`, `board=${PILE}`],
  [`#/puzzle?board=${PILE.slice(0, -2)}%20go%20by`, `board=${PILE}`],
  [`#/puzzle?board=${PILE.replace('PRPR', 'PR%250APR')}`, `board=${PILE}`],
  [`#/puzzle?board=${PILE.replaceAll('...', '…')}`, `board=${PILE}`],
  [`#/puzzle?board=${PILE.toLowerCase().replaceAll('/', '%0A')}).`, `board=${PILE}`],
  [`#/puzzle?board=${[...PILE].join('+')}`, `board=${PILE}`],
  [`#/practice?board=${FULL.replaceAll('/', ',%0D%0A')}.`, FULL],
])('reads the setup of %s in its one spelling', (hash, setup) => {
  expect(parseRoute(hash)).toMatchObject({ type: 'mode', setup });
});

it.each([
  ['#/expedition?level=1.5', '1.5'],
  ['#/expedition?level=-1', '-1'],
  ['#/daily?date=13/3/2026', '13/3/2026'],
  ['#/daily?date', ''],
  ['#/battle?class=b%C3%A4rd', 'bärd'],
  [`#/practice?board=${FULL}R`, `${FULL}R`],
  [`#/practice?board=${FULL}/RGB`, `${FULL}/RGB`],
  [`#/puzzle?board=${SKY}...GR.../..GPG.../..PR-R..`, `board=${SKY}...GR.../..GPG.../..PR-R..`],
])('leaves the mistake in %s for the rules to name', (hash, setup) => {
  expect(parseRoute(hash)).toMatchObject({ type: 'mode', setup });
});

describe('a seed that is not packed', () => {
  it.each(['wait...', 'why?', ':)', '100%', 'a#b', 'Z0020', 'what?x=1'])(
    'is %s if it is typed so',
    (seed) => {
      const hash = `#/classic?seed=${seed}`;
      expect(parseRoute(hash)).toMatchObject({ seed });
      expect(parseRoute(`${hash}?fbclid=1&amp;utm_source=chat`)).toMatchObject({ seed });
      expect(parseRoute(encodeURIComponent(hash).replace('%23', '#'))).toMatchObject({ seed });
    },
  );

  it('is read from a link of version 0.2, however often its query was escaped', () => {
    const awkward = ['%41', '%', '&amp;', '&packed=1', '&level=9', '\n', '+', ' ', '.', '-', '/'];
    const seeds = fc.oneof(
      fc.string({ unit: 'grapheme', minLength: 1 }),
      fc.string({ unit: fc.constantFrom(...awkward), minLength: 1 }),
    );
    fc.assert(
      fc.property(seeds, fc.nat(3), (seed, layers) => {
        let query = String(new URLSearchParams({ seed, level: '7' })).replaceAll('%2F', '/');
        for (let layer = 0; layer < layers; layer++) query = encodeURIComponent(query);
        expect(parseRoute(`#/expedition?${query}`)).toMatchObject({ seed, setup: '7' });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
