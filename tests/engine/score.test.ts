import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { explainMove } from '../../src/cli/explain';
import { reviewGame } from '../../src/coach/review';
import { CELLS } from '../../src/engine/board';
import { clear } from '../../src/engine/clear';
import { eventsOfType } from '../../src/engine/events';
import { parseMove } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { levelOf, scoreStep } from '../../src/engine/score';
import { createTile } from '../../src/engine/tile';
import { practice } from '../../src/modes/arcade/rules/practice';
import { earningsOf } from '../../src/platform/profile/earnings';
import { addProfiles, EMPTY_PROFILE, sumOf } from '../../src/platform/profile/profile';
import { profileSchema } from '../../src/platform/storage/schemas';
import { draw, firstStep, gameOn, laterStep } from './drawing';

describe('points', () => {
  it.each([
    ['R R R', 1, 3, 0, 30],
    ['R R R', 2, 3, 0, 60],
    ['R R R', 3, 3, 1, 120],
    ['R R R R', 3, 4, 1, 150],
    ['R R R R R', 3, 5, 2, 210],
    ['R R R R R', 7, 5, 4, 630],
    ['R R R', 15, 3, 5, 1200],
    ['Rx R R', 1, 6, 0, 60],
    ['Rx Rx Rx', 4, 24, 10, 1360],
    ['R Rf R / . . Bx', 1, 12, 0, 120],
  ])(
    '%s at chain %i collects %i, with %i bonus, for %i',
    (picture, chain, collected, bonus, points) => {
      expect(laterStep(draw(picture), chain)).toMatchObject({ collected, bonus, points });
    },
  );

  it('counts a cell once when two blasts reach it', () => {
    expect(laterStep(draw('Rf Rf R')).collected).toBe(6);
  });

  it('ignores a Multiplier that stays on the board', () => {
    expect(laterStep(draw('R R R . Rx')).collected).toBe(3);
  });
});

describe('gems collected by colour', () => {
  it('doubles every colour, and gives the bonus to the one most cleared', () => {
    expect(laterStep(draw('Rx R R B B B B'), 3).byColour).toEqual([6, 0, 0, 0, 0, 12, 0]);
  });

  it('gives the bonus to the earlier colour on a tie', () => {
    expect(laterStep(draw('B B B R R R'), 3).byColour).toEqual([5, 0, 0, 0, 0, 3, 0]);
  });

  it('counts colourless tiles in the total only', () => {
    const step = firstStep(draw('H B . B'), 'a8-b8');
    expect(step).toMatchObject({ collected: 3, byColour: [0, 0, 0, 0, 0, 2, 0] });
  });
});

describe('the cap', () => {
  const CAP = 9_007_199_254_740_991;
  const ALL_MULTIPLIERS =
    'HHYGCBPR/YGCBPROY/CBPROYGC/PROYGCBP/OYGCBPRO/GCBPROYG/BPROYGCB/ROYGCBPR'.replace(
      /[^H/]/g,
      '$&x',
    );
  const tiles = (multipliers: number) =>
    CELLS.map((id) =>
      createTile(id, { kind: id < multipliers ? 'multiplier' : 'plain', colour: 0 }),
    );
  const exact = (value: bigint) => Number(value < BigInt(CAP) ? value : CAP);

  it('leaves every figure below it exact, and holds the rest', () => {
    for (let multipliers = 0; multipliers <= 64; multipliers++) {
      for (const chain of [1n, 2n, 3n, 7n, 13n]) {
        const collected = BigInt(exact(64n << BigInt(multipliers)));
        const bonus = chain < 3 ? 0n : (collected * chain + 5n) / 10n;
        expect(scoreStep(tiles(multipliers), Number(chain))).toEqual({
          collected: Number(collected),
          bonus: exact(bonus),
          points: exact(10n * (collected + bonus) * chain),
          byColour: [exact(collected + bonus), 0, 0, 0, 0, 0, 0],
        });
      }
    }
  });

  it('stops the score and the level', () => {
    const from = (score: number) => clear({ ...gameOn(draw('R R R')), score }).game.score;
    expect([CAP - 31, CAP - 29, CAP].map(from)).toEqual([CAP - 1, CAP, CAP]);
    expect(levelOf(CAP)).toBe(4_503_599_627_371);
  });

  it('holds for a board of Multipliers, in the trace, the review and the stored profile', () => {
    const start = practice.start('', ALL_MULTIPLIERS);
    const command = { type: 'swap', move: parseMove('a8-b8') } as const;
    const { game, events } = playCommand(practice, start, command);
    expect(game.score).toBe(CAP);
    expect(explainMove(ALL_MULTIPLIERS, 'a8-b8', '').steps[0]).toMatchObject({
      collected: CAP,
      points: CAP,
    });

    const record = {
      mode: 'practice',
      seed: '',
      setup: ALL_MULTIPLIERS,
      commands: [command],
    } as const;
    expect(reviewGame(practice, record)).toMatchObject({ scores: [CAP], expected: [CAP], luck: 0 });

    const deed = { game, events: [...events, ...events], score: CAP, ranked: true, ends: true };
    const gain = earningsOf(EMPTY_PROFILE, deed, '2026-12-25');
    expect([gain.totals['gems:red'], gain.bests.movePoints]).toEqual([CAP, CAP]);
    const profile = addProfiles(gain, gain);
    expect([profile.totals['gems:red'], sumOf(profile, 'gems')]).toEqual([CAP, CAP]);
    expect(parse(profileSchema, JSON.parse(JSON.stringify(profile)))).toEqual(profile);
  });
});

describe('levels', () => {
  it('rise every 2,000 points', () => {
    expect([0, 1999, 2000, 3999, 4000, 20_000].map(levelOf)).toEqual([1, 1, 2, 2, 3, 11]);
  });

  it('are announced by the step that reaches them', () => {
    const from = (score: number) => clear({ ...gameOn(draw('R R R')), score });
    expect(eventsOfType(from(1960).events, 'levelled')).toEqual([]);
    expect(eventsOfType(from(1970).events, 'levelled')).toEqual([{ type: 'levelled', level: 2 }]);
    expect(eventsOfType(from(2000).events, 'levelled')).toEqual([]);
    expect(from(1970).game.score).toBe(2000);
  });
});

it("keeps the game's best chain", () => {
  const after = (chain: number) => clear({ ...gameOn(draw('R R R')), chain, bestChain: 4 }).game;
  expect([after(0).bestChain, after(4).bestChain]).toEqual([4, 5]);
});
