import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { COLUMNS, ROWS, swapTiles, type Board } from '../../src/engine/board';
import type { Command } from '../../src/engine/commands';
import type { Game } from '../../src/engine/game';
import type { Mode } from '../../src/engine/mode';
import { hasLegalMove, isLegalMove, legalMoves, SWAPS } from '../../src/engine/moves';
import { FACES, parseBoard, parseMove, parsePosition, printBoard } from '../../src/engine/notation';
import { printMove } from '../../src/engine/notation';
import { playCommand, playCommands } from '../../src/engine/play';
import { findRuns, hasRun } from '../../src/engine/runs';
import { COLOURS, createTile, firesOnSwap } from '../../src/engine/tile';
import { movesOn } from '../../src/engine/turn';
import { classic } from '../../src/modes/arcade/rules/classic';
import { practice } from '../../src/modes/arcade/rules/practice';
import { timed } from '../../src/modes/arcade/rules/timed';
import { zen } from '../../src/modes/arcade/rules/zen';
import { daily } from '../../src/modes/daily/rules/mode';
import { modeOf } from '../../src/platform/modes';
import { playOn, seeds } from './drawing';

fc.configureGlobal({ seed: 20_261_225, numRuns: 150 });
afterAll(() => fc.resetConfigureGlobal());

const MODES = [classic, zen, timed, daily, practice] as Mode[];

const games = fc.record({
  mode: fc.constantFrom(...MODES),
  seed: fc.string({ unit: 'binary', maxLength: 200 }),
  choices: fc.array(fc.nat(), { minLength: 20, maxLength: 50 }),
});

function playOut({ mode, seed, choices }: { mode: Mode; seed: string; choices: number[] }) {
  const history: Game[] = [mode.start(seed)];
  const commands: Command[] = [];
  for (const choice of choices) {
    const game = history.at(-1)!;
    if (game.outcome !== null) break;
    const moves = movesOn(mode, game);
    commands.push({ type: 'swap', move: moves[choice % moves.length] });
    history.push(playCommand(mode, game, commands.at(-1)!).game);
  }
  return { history, commands };
}

/** Far richer in Wildcards and specials than play ever gets. */
const positions = fc
  .array(fc.constantFrom(...FACES, FACES.at(-2)!, FACES.at(-2)!), { minLength: 64, maxLength: 64 })
  .map((faces): Board => faces.map((face, id) => createTile(id, face)));

/** The definition of a run, word for word and with no thought for speed. */
function runsByDefinition(board: Board) {
  return [...ROWS, ...COLUMNS].flatMap((line) =>
    COLOURS.flatMap((colour) => {
      const marks = line.map((cell) =>
        board[cell]?.colour === colour ? 'g' : board[cell]?.kind === 'wildcard' ? 'w' : '.',
      );
      return [...marks.join('').matchAll(/[gw]{3,}/g)]
        .filter(([text]) => text.includes('g'))
        .map(({ 0: text, index }) => ({ colour, cells: line.slice(index, index + text.length) }));
    }),
  );
}

function broughtToRest(board: Board): Board {
  const [run] = findRuns(board);
  if (!run) return board;
  const cell = run.cells[1];
  return broughtToRest(board.with(cell, createTile(cell, { kind: 'hypercube', colour: null })));
}

describe('in any game', () => {
  it('the board at rest is full, has no run, and its ids are unique and never come back', () => {
    fc.assert(
      fc.property(games, (plan) => {
        let before = { ids: new Set<number>(), nextTileId: 0 };
        for (const { board, trigger, nextTileId, outcome } of playOut(plan).history) {
          const ids = new Set(board.map((tile) => tile!.id));
          const returned = [...ids].filter((id) => id < before.nextTileId && !before.ids.has(id));
          expect([ids.size, hasRun(board), trigger, returned]).toEqual([64, false, null, []]);
          expect(Math.max(...ids)).toBeLessThan(nextTileId);
          expect(hasLegalMove(board) || outcome !== null).toBe(true);
          before = { ids, nextTileId };
        }
      }),
    );
  });

  it('a seed and its moves give one result, also when stored half way', () => {
    fc.assert(
      fc.property(games, fc.nat(), (plan, cut) => {
        const { history, commands } = playOut(plan);
        const half = cut % history.length;
        const stored = JSON.parse(JSON.stringify(history[half]));
        expect(playCommands(plan.mode, plan.mode.start(plan.seed), commands)).toEqual(
          history.at(-1),
        );
        expect(playCommands(plan.mode, stored, commands.slice(half))).toEqual(history.at(-1));
      }),
    );
  });
});

describe('on any board', () => {
  it('notation round-trips', () => {
    fc.assert(
      fc.property(positions, fc.constantFrom(...SWAPS), (board, move) => {
        expect(parsePosition(printBoard(board))).toEqual(board);
        expect(parseBoard(printBoard(broughtToRest(board)).toUpperCase())).toEqual(
          broughtToRest(board),
        );
        expect(parseMove(printMove(move))).toEqual(move);
      }),
    );
  });

  it('the runs found are those of the definition', () => {
    fc.assert(
      fc.property(positions, (board) => {
        expect(findRuns(board)).toEqual(runsByDefinition(board));
        expect(hasRun(board)).toBe(runsByDefinition(board).length > 0);
      }),
    );
  });

  it('the legal moves are those found by trying every swap', () => {
    fc.assert(
      fc.property(positions.map(broughtToRest), (board) => {
        const tried = SWAPS.filter(
          (move) =>
            firesOnSwap(board[move.from]) ||
            firesOnSwap(board[move.to]) ||
            hasRun(swapTiles(board, move)),
        );
        expect(legalMoves(board)).toEqual(tried);
        expect(SWAPS.filter((move) => isLegalMove(board, move))).toEqual(tried);
      }),
    );
  });
});

// Shared links and saves replay under these rules. If this fails, a change has broken them all.
it('plays the same games as every release with this rules version', () => {
  const fingerprint = createHash('sha256');
  for (const mode of MODES) {
    for (const seed of seeds(40)) {
      for (const { game } of playOn(mode, mode.start(seed), 150)) {
        fingerprint.update(`${printBoard(game.board)} ${game.score} ${game.outcome}\n`);
      }
    }
  }
  expect(MODES.map(({ id }) => modeOf(id).rulesVersion)).toEqual([1, 1, 1, 1, 1]);
  expect(fingerprint.digest('hex').slice(0, 16)).toBe('ff870d110fed84b8');
});
