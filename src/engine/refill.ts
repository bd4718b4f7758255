import { CELL_COUNT, SIZE, type Cell } from './board';
import { draftOf, type Game } from './game';
import { USUAL_LAWS } from './laws';
import { hasLegalMove, NO_LOCKS } from './moves';
import { openDice, pick, type Streams } from './random';
import { hasRun } from './runs';
import type { Step } from './step';
import { isHole } from './terrain';
import { plainGem } from './tile';

const MOST_REDRAWS = 50;

/** The first gap at or above a cell. It is negative if there is none. */
function gapFrom({ board, terrain }: Game, start: Cell): Cell {
  let cell = start;
  while (cell >= 0 && (board[cell] !== null || isHole(terrain, cell))) cell -= SIZE;
  return cell;
}

/** Each column draws from its own stream, lowest gap first, as if its gems queued above it. */
function drawGems<State>(game: Game<State>, streams: Streams): Step<State> {
  const board = game.board.slice();
  const columns = streams.columns.slice();
  const { colours } = game.laws ?? USUAL_LAWS;
  const cells: Cell[] = [];
  const next = draftOf(game);
  for (let column = 0; column < SIZE; column++) {
    let cell = gapFrom(game, CELL_COUNT - SIZE + column);
    if (cell < 0) continue;
    const dice = openDice(columns[column]);
    for (; cell >= 0; cell = gapFrom(game, cell - SIZE)) {
      board[cell] = plainGem(next.nextTileId++, pick(dice, colours));
      cells.push(cell);
    }
    columns[column] = dice.stream();
  }
  next.board = board;
  next.streams = { columns, deal: streams.deal, rewards: streams.rewards, battle: streams.battle };
  return { game: next, events: [{ type: 'refilled', cells }] };
}

const isDead = ({ board, laws }: Game): boolean =>
  !hasRun(board) && !hasLegalMove(board, NO_LOCKS, laws);

export function refill<State>(game: Game<State>, redrawWhenDead: boolean): Step<State> {
  if (game.laws?.noRefill) return { game, events: [{ type: 'refilled', cells: [] }] };
  let step = drawGems(game, game.streams);
  if (!redrawWhenDead) return step;
  for (let redraws = 0; redraws < MOST_REDRAWS && isDead(step.game); redraws++) {
    step = drawGems(game, step.game.streams);
  }
  return step;
}
