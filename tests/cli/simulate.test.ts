import { afterEach, expect, test, vi } from 'vitest';
import { HELP } from '../../src/cli/help';
import { complaintAbout } from '../../src/cli/complaint';
import { simulate } from '../../src/cli/simulate';
import { BATTLE_BOTS, simulateRuns } from '../../src/modes/battle/bot';
import { CONTENT } from '../../src/modes/battle/content';
import { LEVEL_BOTS, simulateLevel } from '../../src/modes/expedition/bot';
import { levelAt } from '../../src/modes/expedition/content/levels';
import { printCode } from '../../src/modes/expedition/rules/code';

const DEEPEST = CONTENT.depths.length;
const ROOMS = CONTENT.acts.flatMap(({ floors }) => floors).length;

afterEach(() => vi.restoreAllMocks());

async function printed(line: string) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await simulate(line.split(' '));
  return String(log.mock.lastCall?.[0]);
}

const figures = async (line: string) => JSON.parse(await printed(`${line} --json`));

test(
  'a Daily lasts thirty moves, and is judged for a medal on its own board',
  { tags: 'long' },
  async () => {
    const daily = await figures('--mode daily --bot greedy --games 3');
    expect(daily).toMatchObject({ games: 3, moves: 90, medianMoves: 30 });
    expect(daily).toMatchObject({
      medalGames: 3,
      medals: { none: 1 / 3, bronze: 0, silver: 2 / 3, gold: 0 },
    });
    expect(daily.movesPerCpuSecond).toBeGreaterThan(0);
  },
);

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
  const planned = await figures('--mode battle --bot planner --games 1 --max-moves 15');
  expect(planned.combosPerFight).toBeGreaterThan(0);
});

test('every run that is lost is counted in its room', async () => {
  const runs = await figures('--mode battle --bot random --games 4');
  expect(runs.lossesByRoom).toHaveLength(ROOMS);
  expect(runs.lossesByRoom.reduce((a, b) => a + b)).toBe(4 * (1 - runs.winRate));
  expect(runs.distinctHands).toBeOneOf([1, 2, 3, 4]);
});

test('--class, --depth and --kit choose the run', async () => {
  const play = (setup) =>
    simulateRuns(BATTLE_BOTS.follower, setup, { games: 2, seed: '', maxMoves: 1000 });
  const line = '--mode battle --bot follower --games 2';
  expect(await figures(line)).toMatchObject(play('mage'));
  expect(await figures(`${line} --class rogue --depth ${DEEPEST} --kit 2`)).toMatchObject(
    play(`rogue ${DEEPEST} 2`),
  );
});

test.each(Object.keys(BATTLE_BOTS))('the %s bot plays Battle, and is in the help', async (bot) => {
  expect((await figures(`--mode battle --bot ${bot} --games 1 --max-moves 2`)).moves).toBe(2);
  expect(HELP).toContain(bot);
});

test('with no run won, the best hits have no median', async () => {
  const line = '--mode battle --bot greedy --games 1 --max-moves 1';
  expect(await figures(line)).toMatchObject({ medianBestHit: null, medianFirstBestHit: null });
  const table = await printed(line);
  expect(table).toMatch(/^Runs won +0.00%$/m);
  expect(table).toMatch(/^Median best hit in a win +no wins$/m);
  expect(table).toMatch(/^The same, in its first fight +no wins$/m);
  expect(table).toMatch(new RegExp(`^Losses by room +0( 0){${ROOMS - 1}}$`, 'm'));
  expect(table).toMatch(/^Different hands at the end +1$/m);
});

test('a level adds how often it is won, and won with three stars', async () => {
  const line = '--mode expedition --level 12 --bot greedy --games 10';
  const level = await figures(line);
  expect(level).toMatchObject(
    simulateLevel(LEVEL_BOTS.greedy, levelAt(12), { games: 10, seed: '', maxMoves: 1000 }),
  );
  expect(await printed(`${line} --max-moves 1`)).toMatch(
    /^Levels won +0.00%\nWon with three stars +0.00%$/m,
  );
});

test('without --json the figures come as a table', async () => {
  const table = await printed('--mode daily --bot random --games 1');
  expect(table).toMatch(/^Median moves +30$/m);
  expect(table).toMatch(/^Moves with combo 3 or more +[\d.]+%$/m);
  expect(table).toMatch(/^No medal +100.00%\nBronze +0.00%\nSilver +0.00%\nGold +0.00%$/m);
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
  ['--mode zen --bot follower --games 1', '--bot cannot be "follower"'],
  ['--mode zen --bot random --games 1 --depth 0', '--depth is only for --mode battle'],
  ['--mode zen --bot random --games 1 --kit 1', '--kit is only for --mode battle'],
  [
    `--mode battle --bot random --games 1 --depth ${DEEPEST + 1}`,
    `--depth must be a whole number from 0 to ${DEEPEST}`,
  ],
  ['--mode battle --bot random --games 1 --depth deep', 'not "deep"'],
  ['--mode battle --bot random --games 1 --depth=', '--depth must be a whole number'],
  ['--mode battle --bot random --games 1 --depth -1', '--depth'],
  ['--mode battle --bot random --games 1 --kit 4', '--kit must be a whole number from 1 to 3'],
  ['--mode expedition --bot random --games 1', '--level is missing'],
  ['--mode expedition --bot random --games 1 --level 251', 'from 1 to 250, not "251"'],
  ['--mode expedition --bot random --games 1 --level 0', 'from 1 to 250, not "0"'],
  ['--mode expedition --bot follower --games 1 --level 1', '--bot cannot be "follower"'],
  ['--mode expedition --bot random --games 1 --level 1 --kit 1', '--kit is only for --mode battle'],
  ['--mode zen --bot random --games 1 --level 1', '--level is only for --mode expedition'],
  ['--mode battle --bot random --games 1 --level 1', '--level is only for --mode expedition'],
  ['--mode puzzle --bot random --games 1', 'Bots do not play puzzles'],
  ['--mode zen --bot random --games 1 --fast', '--fast'],
  [`--mode zen --bot random --games 1 --seed ${'x'.repeat(201)}`, 'at most 200 characters'],
])('bad input gets one line with the cause: %s', async (line, cause) => {
  const error = await printed(line).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(Error);
  expect(complaintAbout(error)).toContain(cause);
  expect(complaintAbout(error)).not.toContain('\n');
});

test('a made level’s link gives the figures of the level that it was copied from', async () => {
  const code = printCode({ ...levelAt(12), name: 'Copy' });
  const run = async (level) => ({
    ...(await figures(`--mode expedition --level ${level} --bot greedy --games 5`)),
    movesPerCpuSecond: 0,
  });
  expect(await run(`(https://example.org/#/level?code=${code}).`)).toEqual(await run(12));

  const unwinnable = printCode({ ...levelAt(12), name: '', goals: [{ type: 'rock' }] });
  const complaint = (level) => run(level).catch(complaintAbout);
  expect(await complaint(`#/level?code=${unwinnable}`)).toMatch(/no rocks to break/);
  expect(await complaint(`#/level?code=${code.slice(0, -1)}`)).toMatch(/end of this level’s link/);
  expect(await complaint('#/zen')).toMatch(/not a link to a made level/);
});
