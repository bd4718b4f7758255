import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { CELLS, COLUMNS, ROWS, swapTiles, type Board, type Move } from '../../src/engine/board';
import type { Command } from '../../src/engine/commands';
import type { Game } from '../../src/engine/game';
import { USUAL_LAWS } from '../../src/engine/laws';
import type { Mode } from '../../src/engine/mode';
import { hasLegalMove, isLegalMove, legalMoves, SWAPS } from '../../src/engine/moves';
import { FACES, parseBoard, parseMove, parsePosition, printBoard } from '../../src/engine/notation';
import { printMove } from '../../src/engine/notation';
import { playCommand, playCommands } from '../../src/engine/play';
import { findRuns, hasRun } from '../../src/engine/runs';
import { COLOURS, createTile, OBSTACLE_KINDS } from '../../src/engine/tile';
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

const OBSTACLES = OBSTACLE_KINDS.map((kind) => ({ kind, colour: null }));

/** Each is filled from a few faces and gaps, so that some are crowded with runs and some are dead. */
const anyBoards = fc
  .array(fc.constantFrom(...FACES, ...FACES.slice(-3), ...OBSTACLES, null), { maxLength: 12 })
  .chain((some) => {
    const faces = fc.constantFrom({ kind: 'wildcard', colour: null }, null, ...some);
    return fc.array(faces, { minLength: 64, maxLength: 64 });
  })
  .map((faces): Board => faces.map((face, id) => face && createTile(id, face)));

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

/** The same for a legal move. */
function isLegalByDefinition(board: Board, move: Move, locked: number[], pairsFuse: boolean) {
  const kinds = [board[move.from]?.kind ?? 'empty', board[move.to]?.kind ?? 'empty'];
  if (locked.includes(move.from) || locked.includes(move.to)) return false;
  if (kinds.some((kind) => ['empty', 'rock', 'moss'].includes(kind))) return false;
  if (kinds.some((kind) => ['hypercube', 'rainbow'].includes(kind))) return true;
  if (pairsFuse && kinds.every((kind) => ['flame', 'star'].includes(kind))) return true;
  return runsByDefinition(swapTiles(board, move)).length > 0;
}

/** Breaks each run with a colourless tile. */
function broughtToRest(board: Board, kind: string): Board {
  const [run] = runsByDefinition(board);
  if (!run) return board;
  const cell = run.cells[1];
  return broughtToRest(board.with(cell, createTile(cell, { kind, colour: null })), kind);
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
        const resting = broughtToRest(board, 'hypercube');
        expect(parseBoard(printBoard(resting).toUpperCase())).toEqual(resting);
        expect(parseMove(printMove(move))).toEqual(move);
      }),
    );
  });

  it('the runs found are those of the definition', () => {
    fc.assert(
      fc.property(anyBoards, (board) => {
        expect(findRuns(board)).toEqual(runsByDefinition(board));
        expect(hasRun(board)).toBe(runsByDefinition(board).length > 0);
      }),
    );
  });

  it('the legal moves are those found by trying every swap', () => {
    const restingBoards = anyBoards.map((board) => broughtToRest(board, 'idol'));
    const locks = fc.uniqueArray(fc.constantFrom(...CELLS), { maxLength: 8 });
    fc.assert(
      fc.property(restingBoards, locks, fc.boolean(), (board, locked, pairsFuse) => {
        const laws = { ...USUAL_LAWS, pairsFuse };
        const tried = SWAPS.filter((move) => isLegalByDefinition(board, move, locked, pairsFuse));
        const turnedRound = ({ from, to }) => ({ from: to, to: from });
        expect(legalMoves(board, locked, laws)).toEqual(tried);
        expect(hasLegalMove(board, locked, laws)).toBe(tried.length > 0);
        expect(SWAPS.filter((move) => isLegalMove(board, move, locked, laws))).toEqual(tried);
        expect(SWAPS.filter((move) => isLegalMove(board, turnedRound(move), locked, laws))).toEqual(
          tried,
        );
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
