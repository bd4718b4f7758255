import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/engine/input-error';
import { isLegalMove, SWAPS } from '../../../src/engine/moves';
import { printMove } from '../../../src/engine/notation';
import { playCommands } from '../../../src/engine/play';
import { CONTENT } from '../../../src/modes/battle/content';
import { printBattleLink } from '../../../src/modes/battle/results';
import { printLink, printQuery } from '../../../src/platform/links/link';
import { SpoilerError } from '../../../src/platform/links/link-errors';
import { openSharedGame } from '../../../src/platform/links/open';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { complaintFrom, complaintOf } from '../../support/complaints';
import { playedGame, queryOf } from './games';
import KEPT_LINKS from './kept-links.json';

const TODAY = '2026-12-25';
const open = (query: string) => openSharedGame(query, EMPTY_PROFILE, TODAY);

const classic = await playedGame('classic', 'a seed', { moves: 20 });
const query = printQuery(classic.record);
const firstBattle = {
  rules: 1,
  classId: 'mage',
  seed: 'a & b',
  outcome: 'defeat',
  fightsWon: 4,
} as const;
const battle = { ...firstBattle, rules: 3, depth: 3, kit: 2, room: 7 };
const run =
  'v=2&mode=battle&seed=aZ0020Z0026Z0020b&class=mage&depth=3&kit=2&room=7&won=4&result=defeat';

describe('a link carries a game', () => {
  test.each(['classic', 'zen', 'timed', 'daily', 'practice'] as const)('of %s', async (mode) => {
    const { record, scores } = await playedGame(mode, '2026-01-31', { moves: 40 });
    const shared = await open(queryOf(printLink('challenge', record)));
    expect(shared).toMatchObject({ record, scores });
  });

  test('on any seed', async () => {
    const seeds = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[-Z0a%&.]{0,9}$/));
    await fc.assert(
      fc.asyncProperty(seeds, async (seed) => {
        const record = { mode: 'zen', seed, commands: [] } as const;
        expect(printQuery(record)).toMatch(/^[A-Za-z0-9=&-]+$/);
        expect(await open(printQuery(record))).toMatchObject({ record });
      }),
    );
  });

  test('of Battle, as its setup, seed and result', async () => {
    expect(await open(queryOf(printBattleLink(battle)))).toEqual({
      type: 'result',
      mode: 'battle',
      ...battle,
    });
  });

  test('and no score, so none can be forged', async () => {
    expect(await open(`score=999999&${query}`)).toMatchObject({ scores: classic.scores });
  });
});

// Links are out in the world for good. Add to this file; never change what is in it.
test.each(KEPT_LINKS)('a $mode link of rules version 1 gives its score', async (kept) => {
  const shared = await open(queryOf(kept.link));
  if (shared.type !== 'board') throw new Error('Expected a board game.');
  expect(shared.scores).toHaveLength(kept.moves);
  expect(shared.scores.at(-1)).toBe(kept.score);
});

test('a Battle link of rules version 1 gives its result', async () => {
  const kept = 'v=1&mode=battle&seed=aZ0020Z0026Z0020b&class=mage&won=4&result=defeat';
  expect(await open(kept)).toEqual({ type: 'result', mode: 'battle', ...firstBattle });
  expect(queryOf(printBattleLink(firstBattle))).toBe(kept);
  const victory = 'v=1&mode=battle&seed=a&class=rogue&won=7&result=victory';
  expect(await open(victory)).toMatchObject({ outcome: 'victory', fightsWon: 7 });
});

test('a Battle link of rules version 2 gives its result', async () => {
  expect(await open(run)).toEqual({ type: 'result', mode: 'battle', ...battle, rules: 2, kit: 1 });
});

test("a victory in today's Battle makes a link that opens", async () => {
  const room = CONTENT.acts.flatMap(({ floors }) => floors).length;
  const victory = { ...battle, outcome: 'victory', depth: CONTENT.depths.length, room };
  expect(await open(queryOf(printBattleLink(victory)))).toMatchObject(victory);
});

describe('a link survives', () => {
  test.each([
    ['a full stop', `${query}.`],
    ['brackets and quotes', `${query})"!>`],
    ['formatting marks', `${query}_*~-`],
    ['an escaped curly quote', `${query}%E2%80%9D`],
    ['the words after it', `${query}%20try%20it`],
    ['percent-encoding', encodeURIComponent(query)],
    ['percent-encoding twice', encodeURIComponent(encodeURIComponent(query))],
    ['HTML escaping', query.replaceAll('&', '&amp;')],
    ['a line break', `${query.slice(0, 60)}\r\n${query.slice(60)}`],
    ['tracking after it', `${query}&utm_source=chat&v=7&bad=%`],
    ['tracking behind a second question mark', `${query}?fbclid=Iw-AR_0`],
    ['tracking before it', `utm_medium=social&${query}`],
    ['sorted parameters', query.split('&').sort().join('&')],
  ])('%s', async (_, mangled) => {
    expect(await open(mangled)).toMatchObject({ scores: classic.scores, key: query });
  });
});

describe('a bad link names its cause', () => {
  test('wherever it is cut', async () => {
    const timed = await playedGame('timed', 'cut', { moves: 7 });
    for (const whole of [query, printQuery(timed.record), queryOf(printBattleLink(battle))]) {
      for (let length = 0; length < whole.length; length++) {
        expect(await complaintFrom(open(whole.slice(0, length)))).toContain('cut short');
      }
    }
  });

  test('when a move is illegal', async () => {
    const { mode, record } = classic;
    const before = playCommands(mode, mode.start(record.seed), record.commands.slice(0, 6));
    const move = SWAPS.find((swap) => !isLegalMove(before.board, swap))!;
    const commands = record.commands.with(6, { type: 'swap', move });
    expect(await complaintFrom(open(printQuery({ ...record, commands })))).toBe(
      `Move 7 of this link, ${printMove(move)}, cannot be played. That swap makes no match.`,
    );
  });

  test.each([
    ['an unknown version', query.replace('v=1', 'v=2'), 'unknown rules version, "2"'],
    ['an unknown mode', query.replace('classic', 'chess'), '"mode" part cannot be "chess"'],
    ['too high a count', query.replace('count=20', 'count=20001'), 'at most 20,000 moves'],
    ['too many moves', query + 'a'.repeat(1_000_000), 'at most 20,000 moves'],
    ['extra moves', `${query}abcd`, 'should hold 20 moves, but has more'],
    ['a code that is no move', 'v=1&mode=zen&seed=&count=1&moves=zz', 'Move 1 of this link'],
    ['too few times', `times=A&${query}`, 'times do not match'],
    ['an ending that Classic lacks', `end=finish&${query}`, 'The ending of this link'],
    ['a Daily with no date', 'v=1&mode=daily&seed=soon&count=0&moves=', '"soon" is not a date'],
    ['a bad board', 'v=1&mode=practice&seed=&setup=RGB&count=0&moves=', 'has 3 tiles'],
    [
      'an unknown class',
      'v=1&mode=battle&seed=&class=bard&won=1&result=defeat',
      '"class" part cannot be "bard"',
    ],
    [
      'an early victory',
      'v=1&mode=battle&seed=&class=mage&won=1&result=victory',
      'no game can end as it says',
    ],
    [
      'a victory before the last room',
      run.replace('defeat', 'victory'),
      'no game can end as it says',
    ],
    ['more fights than rooms', run.replace('won=4', 'won=8'), 'no game can end as it says'],
    ['a bad depth', run.replace('depth=3', 'depth=11'), 'its "depth" part must be from 0 to 10'],
    ['a depth in words', run.replace('depth=3', 'depth=deep'), '"depth" part is not a number'],
    ['a bad kit', run.replace('kit=2', 'kit=0'), 'its "kit" part must be from 1 to 2'],
    ['a third kit before there was one', run.replace('kit=2', 'kit=3'), 'must be from 1 to 2'],
    ['a fourth kit', run.replace('v=2', 'v=3').replace('kit=2', 'kit=4'), 'must be from 1 to 3'],
    ['a bad room', run.replace('room=7', 'room=16'), 'its "room" part must be from 1 to 15'],
    ['a later Battle', run.replace('v=2', 'v=4'), 'unknown rules version, "4"'],
    ['a Battle of no version', run.replace('v=2', 'v=0'), 'unknown rules version, "0"'],
    ['a long seed', query.replace('seed=', `seed=${'a'.repeat(200)}`), 'at most 200 characters'],
  ])('for %s', async (_, bad, cause) => {
    expect(await complaintFrom(open(bad))).toContain(cause);
  });

  test('whichever character is changed', async () => {
    const changes = fc.tuple(fc.nat(query.length - 1), fc.string({ minLength: 1, maxLength: 1 }));
    await fc.assert(
      fc.asyncProperty(changes, async ([at, character]) => {
        const changed = query.slice(0, at) + character + query.slice(at + 1);
        const result = await open(changed).catch((error) => error);
        expect(result instanceof InputError || result.type === 'board').toBe(true);
      }),
    );
  });
});

test(
  'the longest game that fits a link opens, and one move more gives no link',
  { tags: 'long' },
  async () => {
    const { record, game } = await playedGame('zen', 'long', { bot: 'random', moves: 20_000 });
    const shared = await open(printQuery(record));
    expect(shared.type === 'board' && shared.scores.at(-1)).toBe(game.score);
    const commands = [record.commands[0], ...record.commands];
    expect(complaintOf(() => printLink('replay', { ...record, commands }))).toContain(
      'at most 20,000 moves',
    );
  },
);

describe('a Daily link', () => {
  const dailyOf = async (day: string) => printQuery((await playedGame('daily', day)).record);

  test('is well under 200 characters', async () => {
    const { record } = await playedGame('daily', TODAY);
    expect(printLink('challenge', record).length).toBeLessThan(100);
  });

  test.each(['2026-12-25', '2026-12-26'])('of %s is shut until it is played', async (day) => {
    const daily = await dailyOf(day);
    await expect(open(daily)).rejects.toThrow(SpoilerError);
    const played = { ...EMPTY_PROFILE, dailyScores: { [day]: 0 } };
    expect(await openSharedGame(daily, played, TODAY)).toMatchObject({ outcome: 'movesSpent' });
  });

  test('of yesterday is open to all', async () => {
    expect(await open(await dailyOf('2026-12-24'))).toMatchObject({ type: 'board' });
  });
});
