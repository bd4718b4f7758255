/** What the Workshop needs to make a puzzle. */
import { CELLS, type Board as Tiles } from '../../../../engine/board';
import { localDay } from '../../../../engine/calendar';
import { InputError } from '../../../../engine/input-error';
import { msg } from '../../../../engine/message';
import { printBoard } from '../../../../engine/notation';
import { COLOURS, createTile } from '../../../../engine/tile';
import type { Editable } from '../../../../kit/workshop/editable';
import { faceOfBrush, gemBrushes, specialBrushes } from '../../../../kit/workshop/tile-brushes';
import { t } from '../../../../platform/language/t';
import { askSolver, type Solution } from '../../bot/ask';
import { PUZZLES } from '../../content/sets';
import { findPuzzle } from '../../find-puzzle';
import { printLinked, readLinked } from '../../linked-name';
import { puzzle } from '../../rules/mode';
import { numberedTitle } from '../catalogue';
import Defs from './EditorDefs.svelte';
import Options from './PuzzleOptions.svelte';
import Board from './PuzzleCanvas.svelte';
import { tilesIn, withTiles } from './tiles';
import { describeSolution, flawsOf } from './words';

const NO_TILES: Tiles = CELLS.map(() => null);

export const editable: Editable = {
  mode: 'puzzle',
  words: {
    kind: msg('Puzzle'),
    add: msg('New puzzle'),
    untitled: msg('Untitled puzzle'),
    originals: msg('Puzzles'),
    invitation: msg(
      'Can you empty the board in “{name}”? It is a GemMatch puzzle from my Workshop.',
    ),
  },
  blank: printLinked({ board: printBoard(NO_TILES), title: '' }),
  firstBrush: 'R',
  canRead(setup) {
    try {
      return !!tilesIn(setup);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  },
  originals: () =>
    PUZZLES.map(({ number, name, board }) => ({
      label: numberedTitle(number),
      setup: () => printLinked({ board, title: t(name) }),
    })),

  nameOf: (setup) => readLinked(setup).title,
  rename: (setup, title) => printLinked({ ...readLinked(setup), title }),
  palette: (_, inHand) => [
    [{ id: 'eraser', name: t('empty'), art: 'brush-empty' }, ...gemBrushes(COLOURS)],
    specialBrushes(COLOURS, inHand),
  ],
  paint(setup, brush, cells) {
    const face = faceOfBrush(brush);
    const tiles = tilesIn(setup).map((tile, cell) => {
      if (!cells.includes(cell)) return tile;
      return face ? createTile(cell, face) : null;
    });
    return withTiles(setup, tiles);
  },

  check: (setup) => flawsOf(tilesIn(setup)),
  playOf: (setup) => readLinked(setup).board,
  // The solver's first answer is exact, so there is nothing to refine.
  rate: async ({ setup, rough }, signal) =>
    rough ?? askSolver(readLinked(setup).board, undefined, signal),
  describe: (solution, setup) => describeSolution(solution as Solution, tilesIn(setup)),
  async deal(setup, signal) {
    const { seed, name } = await findPuzzle(setup, localDay(new Date()), signal);
    return puzzle.start(seed, name);
  },

  Defs,
  Board,
  Options,
};
