import { describe, expect, it } from 'vitest';
import { ROWS } from '../../../../src/engine/board';
import { eventsOfType } from '../../../../src/engine/events';
import { printBoard, printTile } from '../../../../src/engine/notation';
import { playCommand } from '../../../../src/engine/play';
import { after, keyOf, startOf, swapsIn } from '../../../../src/modes/puzzles/bot/positions';
import { solve } from '../../../../src/modes/puzzles/bot/solve';
import { PUZZLE_SETS, PUZZLES } from '../../../../src/modes/puzzles/content/sets';
import { puzzle as mode } from '../../../../src/modes/puzzles/rules/mode';
import { parsePuzzleBoard } from '../../../../src/modes/puzzles/rules/position';
import { BUDGET } from '../../../../src/modes/puzzles/rules/solution';
import { t } from '../../../../src/platform/language/t';
import { flawIn } from '../bot/proof';

/** No search from any position of the puzzle can look at more. */
function positionsIn(position, seen = new Set()) {
  const key = keyOf(position.board);
  if (seen.has(key)) return 0;
  seen.add(key);
  return swapsIn(position).reduce(
    (sum, move) => sum + 1 + positionsIn(after(position, move), seen),
    0,
  );
}

/** A blast counts only if it takes a tile that no run would have taken. */
function specialsAtWork({ matches, blasts, made, cells, tiles }) {
  const matched = matches.flatMap(({ runs }) => runs.flatMap((run) => run.cells));
  const isExtra = (cell) => cells.includes(cell) && !matched.includes(cell);
  const isWild = (cell) => tiles[cells.indexOf(cell)].kind === 'wildcard';
  return [
    ...blasts
      .filter((blast) => blast.cells.some((cell) => cell !== blast.origin && isExtra(cell)))
      .map(({ kind }) => kind),
    ...(matched.some(isWild) ? ['wildcard'] : []),
    ...made.map(({ face }) => `new ${face.kind}`),
  ];
}

/** What is at work in every line that wins, or null if none does. */
function needsOf(position, known = new Map()) {
  if (position.outcome === 'victory') return [];
  const key = `${position.moves} ${keyOf(position.board)}`;
  if (known.has(key)) return known.get(key);
  let needs = null;
  for (const move of swapsIn(position)) {
    const { game, events } = playCommand(mode, position, { type: 'swap', move });
    const later = needsOf(game, known);
    if (!later) continue;
    const used = [...later, ...eventsOfType(events, 'cleared').flatMap(specialsAtWork)];
    needs = used.filter((each) => needs?.includes(each) ?? true);
  }
  known.set(key, needs);
  return needs;
}

/** Only the columns in use, with each tile as `show` writes it. */
function pictureOf({ board }, show) {
  const tiles = parsePuzzleBoard(board);
  const floor = ROWS.at(-1).map((cell) => tiles[cell] !== null);
  const [first, last] = [floor.indexOf(true), floor.lastIndexOf(true)];
  return ROWS.map((row) => row.slice(first, last + 1).map((cell) => show(tiles[cell])));
}

const isMirrored = (rows) => rows.every((row) => row.join() === row.toReversed().join());

it('has five sets of twelve, numbered in order, that rise from one move to six', () => {
  const moves = PUZZLES.map((puzzle) => puzzle.moves);

  expect(PUZZLE_SETS.map(({ puzzles }) => puzzles.length)).toEqual([12, 12, 12, 12, 12]);
  expect(PUZZLES.every(({ number }, index) => number === index + 1)).toBe(true);
  expect(moves).toEqual(moves.toSorted());
  expect([...new Set(moves)]).toEqual([1, 2, 3, 4, 5, 6]);
});

it.each(PUZZLES)('proves $number, $name.message', (puzzle) => {
  expect(printBoard(parsePuzzleBoard(puzzle.board))).toBe(puzzle.board);
  expect(flawIn(puzzle)).toBeNull();
  expect(positionsIn(startOf({ ...puzzle, moves: Infinity }))).toBeLessThan(BUDGET);
});

describe('looks', () => {
  it('gives each puzzle its own name and outline', () => {
    const outlines = PUZZLES.map((puzzle) => JSON.stringify(pictureOf(puzzle, Boolean)));

    expect(new Set(PUZZLES.map(({ name }) => t(name))).size).toBe(PUZZLES.length);
    expect(new Set(outlines).size).toBe(PUZZLES.length);
  });

  it('mirrors the outlines of at least twenty-five', () => {
    const mirrored = PUZZLES.filter((puzzle) => isMirrored(pictureOf(puzzle, Boolean)));
    expect(mirrored.length).toBeGreaterThanOrEqual(25);
  });

  it('mirrors every tile in the Hall of Mirrors', () => {
    const { puzzles } = PUZZLE_SETS.find(({ name }) => t(name) === 'Hall of Mirrors');
    expect(puzzles.filter((puzzle) => !isMirrored(pictureOf(puzzle, printTile)))).toEqual([]);
  });
});

describe('specials', () => {
  const needs = PUZZLES.map((puzzle) => needsOf(startOf(puzzle)));
  const needsSpecial = ({ number }) => needs[number - 1].some((each) => !each.startsWith('new'));

  it('are needed by none of the first set, all of the second, and at least fifteen in all', () => {
    const counts = PUZZLE_SETS.map(({ puzzles }) => puzzles.filter(needsSpecial).length);

    expect(counts.slice(0, 2)).toEqual([0, 12]);
    expect(PUZZLES.filter(needsSpecial).length).toBeGreaterThanOrEqual(15);
  });

  it('are each needed somewhere, and so is making each one that a match can make', () => {
    expect(new Set(needs.flat())).toEqual(
      new Set([
        'flame',
        'star',
        'hypercube',
        'wildcard',
        'rainbow',
        'new flame',
        'new star',
        'new hypercube',
      ]),
    );
  });

  it('are never for show: with plain gems for its Flames and Stars, a puzzle cannot be done', () => {
    const forShow = PUZZLES.filter(({ board, moves }) => {
      const plain = board.replace(/[fs]/g, '');
      return plain !== board && solve(plain, moves).type !== 'impossible';
    });
    expect(forShow.map(({ name }) => t(name))).toEqual([]);
  });
});
