import { CELLS, columnOf, rowOf, SIZE, type Board, type Cell } from './board';
import { draftOf, type Game, type ModeId } from './game';
import { hasLegalMove } from './moves';
import { parseSeed } from './notation';
import { openDice, pick, seedStreams, shuffled, type Dice } from './random';
import { hasRun } from './runs';
import type { Step } from './step';
import { isFixed } from './terrain';
import { COLOURS, isObstacle, plainGem, type Colour, type Tile } from './tile';

const SHUFFLE_TRIES = 200;

function dealWithoutRuns(dice: Dice): Board {
  const board: Tile[] = [];
  const pairBefore = (cell: Cell, stride: number): Colour | null => {
    const { colour } = board[cell - stride];
    return board[cell - 2 * stride].colour === colour ? colour : null;
  };
  for (const cell of CELLS) {
    const above = rowOf(cell) > 1 ? pairBefore(cell, SIZE) : null;
    const left = columnOf(cell) > 1 ? pairBefore(cell, 1) : null;
    const safe = COLOURS.filter((colour) => colour !== above && colour !== left);
    board.push(plainGem(cell, pick(dice, safe)));
  }
  return board;
}

function dealPlayable(dice: Dice): Board {
  const board = dealWithoutRuns(dice);
  return hasLegalMove(board) ? board : dealPlayable(dice);
}

/** A game before its first move, on a fresh deal unless a board is given. */
export function newGame<State>(
  mode: ModeId,
  seed: string,
  state: State,
  given?: Board,
): Game<State> {
  // The mode is part of the seed, so the Daily cannot be rehearsed in another mode.
  const streams = seedStreams(`${mode}/${parseSeed(seed)}`);
  const dice = openDice(streams.deal);
  const board = given ?? dealPlayable(dice);
  return draftOf({
    rules: 1,
    mode,
    seed,
    board,
    nextTileId: board.length,
    streams: { ...streams, deal: dice.stream() },
    score: 0,
    moves: 0,
    chain: 0,
    bestChain: 0,
    trigger: null,
    outcome: null,
    state,
  });
}

/**
 * Rearranges the same tiles into a board with a legal move and no run. If so many are alike that
 * no try succeeds, the last one stands and its runs clear as a cascade. Obstacles and chained gems
 * stay where they are.
 */
export function reshuffle<State>(game: Game<State>, locked: readonly Cell[]): Step<State> {
  const dice = openDice(game.streams.deal);
  let board = game.board;
  const loose = CELLS.filter(
    (cell) => !isFixed(board, game.terrain, cell) && !isObstacle(board[cell]),
  );
  for (let tries = 0; tries < SHUFFLE_TRIES; tries++) {
    const sources = shuffled(dice, loose);
    board = board.map((tile, cell, tiles) =>
      loose.includes(cell) ? tiles[sources[loose.indexOf(cell)]] : tile,
    );
    if (!hasRun(board) && hasLegalMove(board, locked, game.laws)) break;
  }
  return {
    game: { ...game, board, chain: 0, streams: { ...game.streams, deal: dice.stream() } },
    events: [{ type: 'shuffled' }],
  };
}
