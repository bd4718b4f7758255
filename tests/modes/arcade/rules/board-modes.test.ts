import { describe, expect, it } from 'vitest';
import { eventsOfType } from '../../../../src/engine/events';
import type { Mode } from '../../../../src/engine/mode';
import { hasLegalMove } from '../../../../src/engine/moves';
import { printBoard } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { openDice } from '../../../../src/engine/random';
import { refill } from '../../../../src/engine/refill';
import { classic } from '../../../../src/modes/arcade/rules/classic';
import { practice } from '../../../../src/modes/arcade/rules/practice';
import { timed } from '../../../../src/modes/arcade/rules/timed';
import { zen } from '../../../../src/modes/arcade/rules/zen';
import { daily } from '../../../../src/modes/daily/rules/mode';
import { allModes, loadRules } from '../../../../src/platform/modes';
import { draw, gameOn, playOn, seeds, swap } from '../../../engine/drawing';
import { complaintOf } from '../../../support/complaints';

/** After this move, only a lucky refill leaves another. */
const LAST_MOVE = draw('R R . R');

const playLastMove = (mode: Mode, score = 0) =>
  seeds(100).map((seed) =>
    playCommand(mode, { ...mode.start(seed), board: LAST_MOVE, score }, swap('d8-c8')),
  );

const deaths = (mode: Mode, score = 0) =>
  playLastMove(mode, score).filter(({ game }) => game.outcome === 'noMoves');

describe('Classic', () => {
  it('ends when the board rests with no move, and then takes none', () => {
    const [{ game, events }] = deaths(classic, 2000);
    expect(hasLegalMove(game.board)).toBe(false);
    expect(events.at(-1)).toEqual({ type: 'ended', outcome: 'noMoves' });
    expect(complaintOf(() => playCommand(classic, game, swap('a8-b8')))).toContain(
      'The game is over.',
    );
  });

  it('draws a dead refill again at level 1, and only then', () => {
    // About one refill in seven saves this board, so now and then all 51 draws fail.
    expect(deaths(classic).length).toBeLessThan(3);
    expect(deaths(classic, 1970).length).toBeGreaterThan(80);
  });

  it('leaves a refill alone if it was not dead', () => {
    const game = gameOn(draw('_ _ _ / . / H'));
    expect(refill(game, true)).toEqual(refill(game, false));
  });

  it('gives up after 50 redraws', () => {
    // No gem in the corner can line up with these neighbours.
    const game = gameOn(draw('_ B / R'));
    const dice = openDice(game.streams.columns[0]);
    for (let draws = 0; draws < 51; draws++) dice.below(7);
    expect(refill(game, true).game.streams.columns[0]).toEqual(dice.stream());
  });

  it('cannot be finished early', () => {
    expect(
      complaintOf(() => playCommand(classic, classic.start('a'), { type: 'finish' })),
    ).toContain('All you can do in this mode is swap gems.');
  });
});

describe('Practice', () => {
  it('starts from the board given', () => {
    expect(practice.start('', printBoard(LAST_MOVE)).board).toEqual(LAST_MOVE);
  });

  it('never draws a refill again', () => {
    expect(deaths(practice).length).toBeGreaterThan(10);
  });
});

describe.each([zen, timed, daily] as Mode[])('a dead board in $id', (mode) => {
  it('is reshuffled for free', () => {
    const results = playLastMove(mode);
    const shuffled = results.filter(({ events }) => events.at(-1)?.type === 'shuffled');
    expect(shuffled.length).toBeGreaterThan(10);
    for (const { game, events } of results) {
      const points = eventsOfType(events, 'cleared').reduce((sum, step) => sum + step.points, 0);
      expect(game).toMatchObject({ outcome: null, moves: 1, score: points });
      expect(hasLegalMove(game.board)).toBe(true);
    }
  });
});

describe('Zen', () => {
  it('goes on until the player finishes it', () => {
    const { game } = playOn(zen, zen.start('a'), 1000).at(-1)!;
    expect(game).toMatchObject({ moves: 1000, outcome: null });
    const finished = playCommand(zen, game, { type: 'finish' }).game;
    expect(finished).toMatchObject({ outcome: 'finished', score: game.score, board: game.board });
  });
});

describe('Daily', () => {
  it('ends after thirty moves', () => {
    const moves = playOn(daily, daily.start('2026-12-25'), 100);
    expect(moves).toHaveLength(30);
    expect(daily.movesLeft?.(moves[28].game)).toBe(1);
    expect(moves[29].game.outcome).toBe('movesSpent');
  });

  it('has one deal and one set of refills for a date', () => {
    expect(daily.start('2026-12-25')).toEqual(daily.start('2026-12-25'));
    expect(daily.start('2026-12-26').board).not.toEqual(daily.start('2026-12-25').board);
  });
});

describe('the registry', () => {
  const modesWhere = (test) => allModes().flatMap((mode) => (test(mode) ? [mode.id] : []));

  it('loads each mode under its own id', async () => {
    for (const id of ['classic', 'zen', 'timed', 'daily', 'practice'] as const) {
      expect((await loadRules(id)).id).toBe(id);
    }
  });

  it('gives hints only by button in Timed, Daily and Puzzles, and undo only in Zen, Puzzles and Practice', () => {
    expect(modesWhere((mode) => !mode.autoHints)).toEqual(['timed', 'daily', 'puzzle']);
    expect(modesWhere((mode) => mode.canUndo)).toEqual(['zen', 'puzzle', 'practice']);
    expect(modesWhere((mode) => !mode.isSaved)).toEqual(['practice']);
  });
});
