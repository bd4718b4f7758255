import { expect, it } from 'vitest';
import { parseRoute, printRoute } from '../../src/play/routes';

it.each([
  ['', { type: 'home' }],
  ['#/', { type: 'home' }],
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
  ['#%2Fchallenge%3Fv%3D1', { type: 'challenge', query: 'v%3D1' }],
  ['#/replay%253Fv%253D1', { type: 'page', page: 'replay', query: 'v%253D1' }],
  ['#/classic/extra', { type: 'unknown', address: '#/classic/extra' }],
])('reads "%s"', (hash, route) => {
  expect(parseRoute(hash)).toEqual(route);
});

it.each([
  '#/',
  '#/classic',
  '#/daily?date=2026-12-25',
  '#/zen?seed=caf%C3%A9+%26+co',
  '#/practice?board=RO/YG&seed=a',
  '#/battle?class=mage&seed=a',
  '#/battle?class=mage&depth=3',
  '#/battle?class=mage&depth=3&kit=2&seed=a',
  '#/challenge?v=1&mode=zen',
  '#/expedition',
  '#/expedition?level=7&seed=a',
  '#/puzzles',
  '#/puzzle?date=2026-12-25',
  '#/puzzle?board=R./YG',
  '#/help',
  '#/nowhere',
])('prints %s as it reads it', (hash) => {
  expect(printRoute(parseRoute(hash))).toBe(hash);
});
