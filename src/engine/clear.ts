import { spreadBlasts } from './blasts';
import type { Board } from './board';
import type { ClearedEvent, GameEvent } from './events';
import { canFuse, fusedBlasts } from './fusion';
import { draftOf, type ClearTrigger, type Game } from './game';
import { USUAL_LAWS } from './laws';
import { cellsMatched, findMatches } from './runs';
import { capped, levelOf, scoreStep } from './score';
import { specialsMadeBy } from './specials';
import type { Step } from './step';
import { clearOnTerrain, worn, type Terrain } from './terrain';
import { createTile, firesOnSwap, type Tile } from './tile';

/** What a clear would do. It depends on nothing hidden, so hints and speech may use it too. */
export function planClear(
  board: Board,
  trigger: ClearTrigger | null,
  chain: number,
  laws = USUAL_LAWS,
  terrain?: Terrain,
): ClearedEvent {
  const swap = trigger?.type === 'swap' ? trigger.move : null;
  const fused = swap && canFuse(board, swap, laws) ? fusedBlasts(board, swap, laws) : null;
  const fired =
    swap && (fused || firesOnSwap(board[swap.from]) || firesOnSwap(board[swap.to])) ? swap : null;
  const matches = fired ? [] : findMatches(board);

  const matched = fired ? [fired.to, fired.from] : cellsMatched(matches);
  const struck = trigger?.type === 'blast' ? [...trigger.cells, ...matched] : matched;

  const { cells: reached, blasts } = spreadBlasts(board, struck, fired, laws, fused);
  const made = specialsMadeBy(matches, swap, laws);
  const onTerrain = terrain && clearOnTerrain(board, terrain, reached, matches, made);
  const cells = onTerrain?.cells ?? reached;
  const tiles: Tile[] = [];
  for (const cell of cells) {
    const tile = board[cell];
    if (tile) tiles.push(tile);
  }
  const { collected, bonus, points, byColour } = scoreStep(tiles, chain);
  return {
    type: 'cleared',
    chain,
    cells,
    tiles,
    matches,
    blasts,
    made,
    wear: onTerrain?.wear,
    collected,
    bonus,
    points,
    byColour,
  };
}

/** Takes away what matched or was blasted, places the new specials, and scores. */
export function clear<State>(game: Game<State>): Step<State> & { cleared: ClearedEvent } {
  const next = draftOf(game);
  next.chain++;
  next.bestChain = Math.max(game.bestChain, next.chain);
  next.trigger = null;
  const cleared = planClear(game.board, game.trigger, next.chain, game.laws, game.terrain);

  const board = game.board.slice();
  for (const cell of cleared.cells) board[cell] = null;
  for (const { cell, face } of cleared.made) board[cell] = createTile(next.nextTileId++, face);
  next.board = board;
  if (game.terrain && cleared.wear) next.terrain = worn(game.terrain, cleared.wear);
  next.score = capped(game.score + cleared.points);

  const events: GameEvent[] = [cleared];
  const level = levelOf(next.score);
  if (level > levelOf(game.score)) events.push({ type: 'levelled', level });
  return { game: next, events, cleared };
}
