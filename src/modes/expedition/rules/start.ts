import { CELLS, type Board } from '../../../engine/board';
import { newGame } from '../../../engine/deal';
import { InputError } from '../../../engine/input-error';
import { USUAL_LAWS, type Laws } from '../../../engine/laws';
import { hasLegalMove } from '../../../engine/moves';
import { openDice, shuffled, type Dice } from '../../../engine/random';
import { hasRun } from '../../../engine/runs';
import { isHole } from '../../../engine/terrain';
import { createTile, plainGem } from '../../../engine/tile';
import { readColours, readDrawing, type Layout } from './drawing';
import { track } from './goals';
import { caveOf, type Level, type LevelGame } from './level';
import { withMark } from './moss';

const DEAL_TRIES = 200;

/** Null if it comes to a cell where every colour would make a run. */
function dealOnce({ faces, terrain }: Layout, { colours }: Laws, dice: Dice): Board | null {
  let board: Board = faces.map((face, cell) => face && createTile(cell, face));
  for (const cell of CELLS) {
    if (faces[cell] || isHole(terrain, cell)) continue;
    const before = board;
    const fits = shuffled(dice, colours).some((colour) => {
      board = before.with(cell, plainGem(cell, colour));
      return !hasRun(board);
    });
    if (!fits) return null;
  }
  return board;
}

function deal(layout: Layout, laws: Laws, dice: Dice): Board {
  for (let tries = 0; tries < DEAL_TRIES; tries++) {
    const board = dealOnce(layout, laws, dice);
    if (board && hasLegalMove(board, layout.terrain.chains, laws)) return board;
  }
  throw new InputError({ type: 'noPlayableStart' });
}

export function startLevel(level: Level<unknown>, number: number, seed: string): LevelGame {
  const layout = readDrawing(level.drawing);
  const { terrain } = layout;
  const colours = readColours(level.colours);
  const laws = { ...USUAL_LAWS, colours, pairsFuse: caveOf(number) > 0 };
  const noTiles = CELLS.map(() => null);
  const empty = newGame('expedition', seed, null, noTiles);
  const dice = openDice(empty.streams.deal);
  const board = deal(layout, laws, dice);
  return withMark({
    ...empty,
    board,
    laws,
    terrain,
    streams: { ...empty.streams, deal: dice.stream() },
    state: {
      level: number,
      goals: level.goals.map((goal) => track(goal, board, terrain)),
      moveLimit: level.moves,
      stars: level.stars,
      sparesFired: 0,
      mossMove: 0,
    },
  });
}
