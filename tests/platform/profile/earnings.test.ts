import { describe, expect, it } from 'vitest';
import { CELLS } from '../../../src/engine/board';
import { playCommand } from '../../../src/engine/play';
import { openDice, seedStream } from '../../../src/engine/random';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { BATTLE_BOTS, chooseCommand } from '../../../src/modes/battle/bot';
import { battle } from '../../../src/modes/battle/rules/mode';
import { HERO } from '../../../src/modes/battle/rules/state';
import { daily } from '../../../src/modes/daily/rules/mode';
import { allAchievements, earningsOf } from '../../../src/platform/profile/earnings';
import { addProfiles, bestScore, EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { RECENT_SCORES, sumOf } from '../../../src/platform/profile/profile';

const TODAY = '2026-03-14';

function earn(profile, played, today = TODAY) {
  const game = played.game ?? classic.start('seed');
  const whole = { game, events: [], ranked: true, ends: false, ...played };
  return addProfiles(profile, earningsOf(profile, whole, today));
}

function finish(profile, score, { mode = classic, seed = 'seed', ranked = true, today } = {}) {
  const game = { ...mode.start(seed), score, moves: 9, outcome: 'noMoves' };
  return earn(profile, { game, ranked, ends: true }, today);
}

const cleared = (chain, fields) => ({
  type: 'cleared',
  chain,
  points: 30,
  cells: [0, 1, 2],
  byColour: [3, 0, 0, 0, 0, 0, 0],
  blasts: [],
  made: [],
  ...fields,
});
const cascade = (length) => ({ events: Array.from({ length }, (_, index) => cleared(index + 1)) });

describe('a move', () => {
  it('adds its gems by colour, its specials and rewards, and one chain', () => {
    const events = [
      { type: 'swapped' },
      cleared(1, { made: [{ face: { kind: 'flame' } }] }),
      cleared(2, { points: 1280, cells: CELLS, blasts: [{}, {}], byColour: [4, 0, 0, 0, 0, 0, 6] }),
      { type: 'rewarded', tile: { kind: 'wildcard' } },
      { type: 'timeAdded', milliseconds: 2900 },
    ];
    const profile = earn(EMPTY_PROFILE, { events });
    expect(profile.totals).toEqual({
      moves: 1,
      'gems:red': 7,
      'gems:purple': 6,
      'made:flame': 1,
      'made:wildcard': 1,
      'chain:2': 1,
      boardsCleared: 1,
      millisecondsAdded: 2900,
    });
    expect(profile).toMatchObject({ bestChain: 2, bests: { movePoints: 1310, blasts: 2 } });
  });

  it('unlocks Combo Master with the first chain of five, and keeps that day', () => {
    const four = earn(EMPTY_PROFILE, cascade(4));
    expect(four.unlocked).toEqual({ chainReaction: TODAY });
    const later = earn(earn(four, cascade(5)), cascade(6), '2026-04-01');
    expect(later.unlocked.comboMaster).toBe(TODAY);
  });
});

describe('a finished game', () => {
  it('enters a top ten that is sorted, and where the earlier of two equal scores stays ahead', () => {
    const scores = Array.from({ length: 40 }, (_, index) => ((index * 7) % 40) * 100);
    const full = scores.reduce((profile, score) => finish(profile, score), EMPTY_PROFILE);
    const { topTen, recent, totals } = finish(full, 3900, { today: '2026-04-01' });
    expect(topTen.classic.map(({ score }) => score / 100)).toEqual([
      39, 39, 38, 37, 36, 35, 34, 33, 32, 31,
    ]);
    expect(topTen.classic[0].day).toBe(TODAY);
    expect(recent.classic.map(({ score }) => score)).toEqual(
      [...scores, 3900].slice(-RECENT_SCORES),
    );
    expect(totals['games:classic']).toBe(41);
  });

  it('is counted but sets no record if it could have been rehearsed', () => {
    const profile = finish(EMPTY_PROFILE, 90_000, { mode: daily, seed: TODAY, ranked: false });
    expect([profile.topTen, profile.dailyScores]).toEqual([{}, {}]);
    expect(profile.bests['score:daily']).toBeUndefined();
    expect(profile.totals['games:daily']).toBe(1);
    expect(Object.keys(profile.unlocked)).toEqual(['firstGame']);
  });

  it('is not counted if no move was made', () => {
    expect(earn(EMPTY_PROFILE, { ends: true }).totals).toEqual({});
  });
});

it('has one best score, even where the top ten and the bests disagree', () => {
  const profile = {
    ...EMPTY_PROFILE,
    bests: { 'score:classic': 1040, 'score:zen': 10 },
    topTen: { classic: [{ score: 60, day: TODAY }], zen: [{ score: 780, day: TODAY }] },
  };
  expect(['classic', 'zen', 'timed'].map((mode) => bestScore(profile, mode))).toEqual([
    1040, 780, 0,
  ]);
});

describe('the Daily', () => {
  it('is credited to the date that it was dealt for, and only at the first attempt', () => {
    const yesterdays = { mode: daily, seed: '2026-03-13' };
    const profile = finish(finish(EMPTY_PROFILE, 2000, yesterdays), 9000, yesterdays);
    expect(profile.dailyScores).toEqual({ '2026-03-13': 2000 });
    expect(profile.topTen.daily).toEqual([{ score: 2000, day: '2026-03-13' }]);
    expect(profile.bests['score:daily']).toBe(2000);
  });
});

describe('Battle', () => {
  it('counts the fights and combos of a real run', () => {
    const dice = openDice(seedStream('seed', 'bot'));
    let [game, profile] = [battle.start('seed', 'mage'), EMPTY_PROFILE];
    const hasEnough = ({ combos, fightsWon }) => combos > 1 && fightsWon > 1;
    while (game.outcome === null && !hasEnough(game.state.run.tally)) {
      const step = playCommand(battle, game, chooseCommand(BATTLE_BOTS.planner, game, dice));
      game = step.game;
      profile = earn(profile, { ...step, ends: game.outcome !== null });
    }
    expect(sumOf(profile, 'combo')).toBe(game.state.run.tally.combos);
    expect(profile.totals.fightsWon).toBe(game.state.run.tally.fightsWon);
    expect(profile.totals['wins:mage']).toBeUndefined();
    expect(Object.keys(profile.unlocked)).toEqual(
      expect.arrayContaining(['firstFight', 'firstCombo']),
    );
  });

  it('counts wins by class, and neither a defeat nor an enemy’s combo', () => {
    const events = [
      { type: 'comboCompleted', comboId: 'ours', owner: { id: HERO } },
      { type: 'comboCompleted', comboId: 'theirs', owner: { id: 1 } },
      { type: 'runEnded', classId: 'rogue', depth: 0, outcome: 'victory' },
      { type: 'runEnded', classId: 'mage', depth: 0, outcome: 'defeat' },
    ];
    const game = battle.start('seed', 'rogue');
    expect(earn(EMPTY_PROFILE, { game, events }).totals).toEqual({
      'combo:ours': 1,
      'wins:rogue': 1,
    });
  });
});

describe('achievements', () => {
  const each = (family, names, count) =>
    Object.fromEntries(names.split(' ').map((name) => [`${family}:${name}`, count]));

  it('start at nothing, and can all be reached', () => {
    expect(allAchievements().filter(({ measure }) => measure(EMPTY_PROFILE) !== 0)).toEqual([]);
    const numbered = (start, count, value) =>
      Object.fromEntries(Array.from({ length: count }, (_, index) => [start + (index + 1), value]));
    const veteran = {
      ...EMPTY_PROFILE,
      bestChain: 7,
      dailyScores: Object.fromEntries([1, 2, 3, 4, 5, 6, 7].map((day) => [`2026-03-0${day}`, 1])),
      bests: {
        movePoints: 1e4,
        blasts: 9,
        'depth:rogue': 10,
        'moves:zen': 1e3,
        ...each('score', 'classic zen timed daily', 1e5),
        ...numbered('stars:', 250, 3),
        ...numbered('puzzle:number=', 60, 2),
      },
      dailyPuzzles: numbered('2026-03-0', 7, 1),
      totals: {
        boardsCleared: 1,
        fightsWon: 21,
        millisecondsAdded: 1e6,
        ...each('games', 'classic zen timed daily battle', 9),
        ...each('gems', 'red', 1e5),
        ...each('made', 'flame star hypercube multiplier wildcard rainbow', 99),
        ...each('combo', 'a b c d e f', 9),
        ...each('wins', 'mage warrior rogue', 1),
      },
    };
    expect(Object.keys(earn(veteran, {}).unlocked)).toEqual(allAchievements().map(({ id }) => id));
  });

  it('each have a name and a badge of their own', () => {
    const names = new Set(allAchievements().map(({ name }) => name));
    const badges = new Set(allAchievements().map(({ badge }) => badge.join()));
    expect([names.size, badges.size]).toEqual([allAchievements().length, allAchievements().length]);
  });
});
