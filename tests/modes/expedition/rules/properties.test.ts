import fc from 'fast-check';
import { expect, it } from 'vitest';
import { areNeighbours, CELLS, columnOf, ROWS, swapTiles } from '../../../../src/engine/board';
import { canFuse } from '../../../../src/engine/fusion';
import { SWAPS } from '../../../../src/engine/moves';
import { playCommand } from '../../../../src/engine/play';
import { hasRun } from '../../../../src/engine/runs';
import { idolsLeaving, isFixed, isHole } from '../../../../src/engine/terrain';
import { firesOnSwap } from '../../../../src/engine/tile';
import { movesOn } from '../../../../src/engine/turn';
import { rulesOfLevel } from '../../../../src/modes/expedition/rules/level-rules';
import { driveTurn } from '../../../machines/turn-driver';
import { FAR_OFF } from './cave';

const SIGNS = { '.': 24, _: 7, 1: 2, 2: 2, '@': 2, '1@': 1, K: 2, K1: 1, I: 1, M: 2, H: 1 };
const sign = fc.constantFrom(...Object.entries(SIGNS).flatMap(([text, n]) => Array(n).fill(text)));

const attempts = fc.record({
  signs: fc.array(fc.noBias(sign), { minLength: 64, maxLength: 64 }),
  colours: fc.constantFrom('ROYG', 'RYGBP', 'ROYGCB', 'ROYGCBP'),
  goal: fc.constantFrom(FAR_OFF, { type: 'gems', colour: 0, count: 25 }),
  laws: fc.constantFrom({ pairsFuse: false }, { pairsFuse: true }),
  seed: fc.string(),
  choices: fc.array(fc.nat(), { minLength: 15, maxLength: 15 }),
});

/** Far more steps than any cascade takes, so only one that never ends comes to it. */
const ENDLESS = 5000;

function onRandomLevels(numRuns, check) {
  let movesPlayed = 0;
  const property = fc.property(attempts, ({ signs, colours, goal, laws, seed, choices }) => {
    const drawing = ROWS.map((row) => row.map((cell) => signs[cell]).join(' ')).join('\n');
    const level = { drawing, colours, laws, goals: [goal], moves: choices.length, stars: [1, 2] };
    const mode = rulesOfLevel(level);
    let game = mode.start(seed);
    fc.pre(idolsLeaving(game.board, game.terrain).length === 0);
    const checkMove = check(mode, game);
    for (const choice of choices) {
      if (game.outcome) break;
      const legal = movesOn(mode, game);
      const command = { type: 'swap', move: legal[choice % legal.length] };
      const steps = [{ game, events: [] }];
      const rested = playCommand(mode, game, command, (step) => {
        if (steps.push(step) > ENDLESS) throw new Error('The cascade does not end.');
      });
      checkMove({ command, steps, rested });
      game = rested.game;
      movesPlayed++;
    }
    expect(game.outcome).not.toBeNull();
  });
  fc.assert(property, { seed: 1, numRuns });
  expect(movesPlayed).toBeGreaterThan(numRuns * 8);
}

it('comes to rest with every open cell full, every hole empty and no run', () => {
  onRandomLevels(80, () => ({ rested: { game } }) => {
    const { board, terrain, laws } = game;
    const tiles = board.filter(Boolean);
    expect(CELLS.filter((cell) => !board[cell])).toEqual(terrain.holes);
    expect(new Set(tiles.map(({ id }) => id)).size).toBe(tiles.length);
    expect(tiles.every(({ colour }) => colour === null || laws.colours.includes(colour))).toBe(
      true,
    );
    expect([hasRun(board), idolsLeaving(board, terrain)]).toEqual([false, []]);
  });
});

it('never moves what is fixed, and moves nothing sideways but by a swap or a shuffle', () => {
  onRandomLevels(60, () => ({ steps }) => {
    const faults = steps.slice(1).flatMap(({ game, events }, index) => {
      const { board, terrain } = steps[index].game;
      const mayGoAnywhere = events.some(({ type }) => type === 'swapped' || type === 'shuffled');
      return CELLS.filter((cell) => {
        if (isHole(terrain, cell)) return game.board[cell] !== null;
        const now = game.board.findIndex((tile) => tile && tile.id === board[cell]?.id);
        if (now < 0 || now === cell) return false;
        if (isFixed(board, terrain, cell)) return true;
        return !mayGoAnywhere && (columnOf(now) !== columnOf(cell) || now < cell);
      });
    });
    expect(faults).toEqual([]);
  });
});

it('finds the legal moves that trying every swap does, and keeps the mark beside the moss', () => {
  onRandomLevels(40, (mode) => ({ rested: { game } }) => {
    const { board, terrain, laws } = game;
    const isLoose = (cell) => !isFixed(board, terrain, cell) && board[cell].kind !== 'rock';
    const works = (move) =>
      [move.from, move.to].some((cell) => firesOnSwap(board[cell])) ||
      canFuse(board, move, laws) ||
      hasRun(swapTiles(board, move));
    expect(movesOn(mode, game)).toEqual(
      SWAPS.filter((move) => isLoose(move.from) && isLoose(move.to) && works(move)),
    );
    if (terrain.marked === null) return;
    const moss = CELLS.filter((cell) => board[cell]?.kind === 'moss');
    expect(moss.some((cell) => areNeighbours(cell, terrain.marked))).toBe(true);
  });
});

it('gives the same games and events by the chart as by the plain loop', () => {
  onRandomLevels(20, (mode, start) => {
    const turn = driveTurn(mode, start);
    return ({ command, rested }) => {
      turn.send({ type: 'COMMAND', command });
      turn.settle();
      expect(turn.reported('rested').at(-1)).toEqual({ type: 'rested', command, ...rested });
    };
  });
});
