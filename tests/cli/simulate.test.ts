import { afterEach, expect, test, vi } from 'vitest';
import { simulate } from '../../src/cli/simulate';
import { InputError } from '../../src/rules/input-error';

afterEach(() => vi.restoreAllMocks());

async function printed(line: string) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await simulate(line.split(' '));
  return String(log.mock.lastCall?.[0]);
}

const figures = async (line: string) => JSON.parse(await printed(`${line} --json`));

test('a Daily lasts thirty moves', async () => {
  const daily = await figures('--mode daily --bot greedy --games 3');
  expect(daily).toMatchObject({ games: 3, moves: 90, medianMoves: 30 });
  expect(daily.movesPerCpuSecond).toBeGreaterThan(0);
});

test('an endless game stops at the most moves allowed', async () => {
  expect((await figures('--mode zen --bot random --games 2 --max-moves 40')).moves).toBe(80);
  expect((await figures('--mode zen --bot random --games 1')).moves).toBe(1000);
});

test('a bot runs out of time in Timed, later than sixty moves of two seconds', async () => {
  const { medianMoves } = await figures('--mode timed --bot greedy --games 5');
  expect(medianMoves).toBeGreaterThan(60);
  expect(medianMoves).toBeLessThan(200);
});

test('the seed decides the games, and may be as long as any seed', async () => {
  const play = async (seed: string) =>
    (await figures(`--mode classic --bot random --games 5 --seed ${seed}`)).collectedPerMove;
  expect(await play('a')).toBe(await play('a'));
  expect(await play('a')).not.toBe(await play('b'.repeat(200)));
});

test('Battle adds the figures of its runs', async () => {
  const runs = await figures('--mode battle --bot greedy --class rogue --games 2');
  expect(runs.winRate).toBeOneOf([0, 0.5, 1]);
  expect(runs.medianTurnsPerFight).toBeGreaterThan(1);
  const planned = await figures('--mode battle --bot planner --games 1');
  expect(planned.combosPerFight).toBeGreaterThan(0);
});

test('without --json the figures come as a table', async () => {
  expect(await printed('--mode daily --bot random --games 2')).toMatch(/^Median moves +30$/m);
});

test.each([
  ['--bot random --games 1', '--mode is missing'],
  ['--mode chess --bot random --games 1', '--mode cannot be "chess"'],
  ['--mode zen --bot comboless --games 1', '--bot cannot be "comboless"'],
  ['--mode zen --bot random', '--games is missing'],
  ['--mode zen --bot random --games 0', '--games must be a whole number'],
  ['--mode zen --bot random --games 1.5', '--games must be a whole number'],
  ['--mode zen --bot random --games -1', '--games'],
  ['--mode zen --bot random --games 1 --max-moves x', '--max-moves must be a whole number'],
  ['--mode zen --bot random --games 1 --class mage', '--class is only for --mode battle'],
  ['--mode battle --bot random --games 1 --class bard', '--class cannot be "bard"'],
  ['--mode zen --bot random --games 1 --fast', '--fast'],
  [`--mode zen --bot random --games 1 --seed ${'x'.repeat(201)}`, 'at most 200 characters'],
])('bad input gets one line with the cause: %s', async (line, cause) => {
  const error = await printed(line).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain('\n');
});
