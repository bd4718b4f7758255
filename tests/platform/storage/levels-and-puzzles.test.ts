import { beforeEach, describe, expect, it } from 'vitest';
import { isLevelOpen, starsOn } from '../../../src/modes/expedition/progress';
import { expedition } from '../../../src/modes/expedition/rules/mode';
import { markOn, SOLVED, SOLVED_UNAIDED } from '../../../src/modes/puzzles/progress';
import { puzzle, seedOfPuzzle } from '../../../src/modes/puzzles/rules/mode';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { exportBackup, readBackup } from '../../../src/platform/storage/backup';
import { checkSave } from '../../../src/platform/storage/format';
import { importBackup } from '../../../src/platform/storage/import-backup';
import { readPastGames } from '../../../src/platform/storage/past-games';
import { newSave } from '../../../src/platform/storage/saved-game';
import { swap } from '../../engine/drawing';
import { attempt } from '../../modes/expedition/rules/cave';
import { begin, freshBrowser, openTab, play, RANKED, resume, send, TODAY } from './tabs';

beforeEach(freshBrowser);

const rowsUnder = (...rows) => [...Array(8 - rows.length).fill('........'), ...rows].join('/');
const TWO_MOVES = seedOfPuzzle({
  moves: 2,
  board: rowsUnder('....C...', '...CC...', '.CCGG...', '.GGCGG..'),
});

const beginPuzzle = (store, setup) =>
  begin(store, 'puzzle', { seed: TWO_MOVES, origin: { ranked: true, setup } });

async function solve(journal) {
  for (const move of ['e1-d1', 'e2-e1']) await send(journal, swap(move));
}

/** Plays a level of one move, which wins if it asks for three reds or fewer. */
async function playLevel(store, number, { count = 3, stars = [1e6, 2e6] } = {}) {
  const goals = [{ type: 'gems', colour: 0, count }];
  const { start } = attempt('R R . R', { number, goals, stars, moves: 1 });
  await resume(store, 'expedition');
  const journal = store.begin('expedition', start, { ranked: true, setup: String(number) });
  await send(journal, swap('d1-c1'));
  await store.flush();
  return store.getSnapshot().profile;
}

describe('a level', () => {
  it.each(['1', '15', '25', '35', '50'])('resumes as it was left: level %s', async (setup) => {
    const tab = await openTab();
    const journal = await begin(tab.store, 'expedition', { origin: { ranked: true, setup } });
    await play(journal, 2);
    tab.close();

    const { store } = await openTab();
    expect((await resume(store, 'expedition')).game).toEqual(journal.game);
    expect(store.getSnapshot().inProgress.expedition?.setup).toBe(
      journal.game.outcome ? undefined : setup,
    );
  });

  it('opens the next two when it is won, and nothing when it is lost', async () => {
    const { store } = await openTab();
    const open = (profile) => [1, 2, 3, 4, 5, 6].filter((level) => isLevelOpen(profile, level));
    expect(open(await playLevel(store, 1, { count: 99 }))).toEqual([1]);
    expect(open(await playLevel(store, 1))).toEqual([1, 2, 3]);
    expect(open(await playLevel(store, 3))).toEqual([1, 2, 3, 4, 5]);
  });

  it('keeps its most stars', async () => {
    const { store } = await openTab();
    expect(starsOn(await playLevel(store, 1, { stars: [10, 20] }), 1)).toBe(3);
    expect(starsOn(await playLevel(store, 1), 1)).toBe(3);
  });

  it('earns nothing before it is reached', async () => {
    expect(await playLevel((await openTab()).store, 4)).toEqual(EMPTY_PROFILE);
  });

  it('adds to the totals, but to no record and no list', async () => {
    const { store } = await openTab();
    const profile = await playLevel(store, 1);
    expect(profile.totals).toMatchObject({ moves: 1, 'games:expedition': 1 });
    expect(profile).toMatchObject({ bestChain: 0, topTen: {}, recent: {} });
    expect((await readPastGames(store, TODAY)).games).toEqual([]);
  });

  it('earns an achievement at the tenth', async () => {
    const { store } = await openTab();
    for (let level = 1; level < 10; level++) await playLevel(store, level);
    expect(store.getSnapshot().profile.unlocked).not.toHaveProperty('tenLevels');
    expect((await playLevel(store, 10)).unlocked).toHaveProperty('tenLevels');
  });
});

describe('a puzzle', () => {
  it('resumes half solved, and remembers a hint', async () => {
    const tab = await openTab();
    const first = await beginPuzzle(tab.store, 'number=7');
    await send(first, swap('e1-d1'));
    first.unrank();
    tab.close();

    const { store } = await openTab();
    await send(await resume(store, 'puzzle'), swap('e2-e1'));
    await store.flush();
    expect(markOn(store.getSnapshot().profile, 'number=7')).toBe(SOLVED);
  });

  it('counts once, with a mark of its own for no hint', async () => {
    const { store } = await openTab();
    await solve(await beginPuzzle(store, 'number=7'));
    await solve(await beginPuzzle(store, 'number=7'));
    await store.flush();
    const { profile } = store.getSnapshot();
    expect(markOn(profile, 'number=7')).toBe(SOLVED_UNAIDED);
    expect(profile.totals).toEqual({ 'games:puzzle': 1 });
  });

  it('earns nothing if a link set it', async () => {
    const { store } = await openTab();
    await solve(await beginPuzzle(store, 'board=…'));
    await store.flush();
    expect(store.getSnapshot().profile).toEqual(EMPTY_PROFILE);
  });
});

it('takes stars, marks and both games through a backup', async () => {
  const { store } = await openTab();
  await playLevel(store, 1);
  const level = await begin(store, 'expedition', { origin: { ranked: true, setup: '45' } });
  await play(level, 1);
  const solved = await beginPuzzle(store, 'number=7');
  await solve(solved);
  const { text, gaps } = await exportBackup(store, new Date());

  freshBrowser();
  const other = (await openTab()).store;
  await importBackup(other, await readBackup(new Blob([text])), 'replace');

  expect(gaps).toEqual([]);
  expect(other.getSnapshot().profile).toEqual(store.getSnapshot().profile);
  expect((await resume(other, 'expedition')).game).toEqual(level.game);
  expect((await resume(other, 'puzzle')).game).toEqual(solved.game);
});

describe('a save that has been altered', () => {
  async function readAltered(game, alter) {
    const save = JSON.parse(JSON.stringify(newSave('id', game, RANKED)));
    alter(save.game);
    return (await checkSave(save)).type;
  }
  const level = expedition.start('', '1');
  const open = level.board.findIndex(Boolean);

  it.each([
    ['nothing', () => {}, 'valid'],
    ['a gap in an open cell', ({ board }) => (board[open] = null), 'damaged'],
    ['a tile in a hole', ({ terrain }) => terrain.holes.push(open), 'damaged'],
    ['no terrain', (game) => delete game.terrain, 'damaged'],
    ['two colours', ({ laws }) => (laws.colours = [0, 1]), 'damaged'],
    ['endless spare moves', ({ state }) => (state.moveLimit = 1e9), 'damaged'],
    ['a level past the last', ({ state }) => (state.level = 251), 'newer'],
  ])('is judged for %s', async (_, alter, type) => {
    expect(await readAltered(level, alter)).toBe(type);
  });

  it('is damaged if a puzzle would refill, or Classic holds rock or a gap', async () => {
    const rock = { id: 0, kind: 'rock', colour: null };
    const { game: classic } = await begin((await openTab()).store, 'classic');
    expect(await readAltered(puzzle.start(TWO_MOVES), (game) => delete game.laws)).toBe('damaged');
    expect(await readAltered(classic, ({ board }) => (board[0] = rock))).toBe('damaged');
    expect(await readAltered(classic, ({ board }) => (board[0] = null))).toBe('damaged');
  });
});
