import { CELLS, type Board } from '../../../engine/board';
import { newGame } from '../../../engine/deal';
import { InputError } from '../../../engine/input-error';
import { USUAL_LAWS, type Laws } from '../../../engine/laws';
import { hasLegalMove } from '../../../engine/moves';
import { openDice, seedStream, shuffled, type Dice } from '../../../engine/random';
import { hasRun } from '../../../engine/runs';
import { isHole } from '../../../engine/terrain';
import { createTile, plainGem } from '../../../engine/tile';
import { readColours, readDrawing, type Layout } from './drawing';
import { track } from './goals';
import type { LevelGame, LevelPlan, LevelSource } from './level';
import { withMark } from './moss';

const DEAL_TRIES = 200;
/** If this many of the tries succeed, about one seed in ten million finds no deal. */
const ENOUGH_DEALS = 16;
const CHECK_STREAM = seedStream('', 'check');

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

function* playableDeals(layout: Layout, laws: Laws, dice: Dice): Generator<Board> {
  for (let tries = 0; tries < DEAL_TRIES; tries++) {
    const board = dealOnce(layout, laws, dice);
    if (board && hasLegalMove(board, layout.terrain.chains, laws)) yield board;
  }
}

function deal(layout: Layout, laws: Laws, dice: Dice): Board {
  const [board] = playableDeals(layout, laws, dice);
  if (board) return board;
  throw new InputError({ type: 'noPlayableStart' });
}

const lawsOf = ({ laws, colours }: LevelPlan): Laws => ({
  ...USUAL_LAWS,
  colours: readColours(colours),
  ...laws,
});

/** Whether so many tries give a board that no seed is likely to find none. */
export function isEasilyDealt(level: LevelPlan): boolean {
  const deals = playableDeals(readDrawing(level.drawing), lawsOf(level), openDice(CHECK_STREAM));
  for (let found = 0; found < ENOUGH_DEALS; found++) if (deals.next().done) return false;
  return true;
}

export function startLevel(level: LevelPlan, seed: string, source?: LevelSource): LevelGame {
  const layout = readDrawing(level.drawing);
  const { terrain } = layout;
  const laws = lawsOf(level);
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
      ...source,
      goals: level.goals.map((goal) => track(goal, board, terrain)),
      moveLimit: level.moves,
      stars: level.stars,
      sparesFired: 0,
      mossMove: 0,
    },
  });
}
