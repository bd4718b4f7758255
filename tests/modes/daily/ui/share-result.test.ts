import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dailyOffer } from '../../../../src/modes/daily/ui/share-result';
import { playedGame } from '../../../platform/links/games';

const day = '2027-01-02';
const { record, game } = await playedGame('daily', day);
const field = [...Array(290).fill(500), ...Array(10).fill(1e6)];
const linesOf = (changes) =>
  dailyOffer({ day, score: game.score, field, streak: 3, record, ...changes }).written?.split('\n');

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: new Date(2027, 0, 2, 12) }));
afterEach(() => vi.useRealTimers());

test('the shared result tells how it went, links to its date, and holds no move', () => {
  expect(linesOf({})).toEqual([
    'GemMatch Daily · Jan 2, 2027',
    `Gold medal, ${game.score.toLocaleString('en')} points`,
    'Top 4% of computer players',
    expect.stringMatching(/^[▁-█]{6}$/),
    '3 days in a row',
    `${location.origin}/#/daily?date=2027-01-02`,
  ]);
});

test('after a second attempt it is still the first that is shared', () => {
  expect(linesOf({ score: 400 }).slice(1, -1)).toEqual(['400 points', '3 days in a row']);
});

test('a past day links to its own board, and needs no bot games', () => {
  expect(
    linesOf({ day: '2026-12-25', score: 1000, field: null, streak: 0, record: undefined }),
  ).toEqual([
    'GemMatch Daily · Dec 25, 2026',
    '1,000 points',
    `${location.origin}/#/daily?date=2026-12-25`,
  ]);
});
