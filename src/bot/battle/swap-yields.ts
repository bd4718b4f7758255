/** What each swap is sure to bring, read from the tiles that are already on the board. */
import { swapTiles, type Board, type Move } from '../../rules/board';
import { clear } from '../../rules/clear';
import { POOL_COLOURS, POOLS, STRIKE_COLOUR, type Pool } from '../../rules/combat/definitions';
import { lockedCellsOf } from '../../rules/combat/hazards';
import type { BattleGame } from '../../rules/combat/state';
import type { ClearedEvent } from '../../rules/events';
import { fall } from '../../rules/gravity';
import { legalMoves } from '../../rules/moves';
import { findRuns, SHORTEST_RUN } from '../../rules/runs';
import type { Colour, TileKind } from '../../rules/tile';
import { hasClear } from '../../rules/turn';

export interface SwapYield {
  readonly move: Move;
  /** The swap's clear, and those that follow from gravity alone. */
  readonly clears: readonly ClearedEvent[];
  /** The worth of the board that it leaves, in points of damage. */
  readonly promise: number;
  /** The pools that the next swap can already be seen to feed. */
  readonly matchable: readonly Pool[];
}

const SPECIAL_WORTH: Readonly<Record<TileKind, number>> = {
  plain: 0,
  flame: 2.5,
  star: 3.5,
  multiplier: 1.5,
  hypercube: 7,
  wildcard: 1.5,
  rainbow: 14,
};
/** More moves next turn are more chances at the colour that is wanted. */
const MOVE_WORTH = 0.1;
/** Each gap is refilled unseen, and may cascade. */
const GAP_WORTH = 0.2;

/** A swap that remains on the board and would make a special. */
const SETUP_WORTH = 1.5;

function prospectsOf(board: Board): Pick<SwapYield, 'promise' | 'matchable'> {
  const moves = legalMoves(board);
  let promise = MOVE_WORTH * moves.length;
  for (const tile of board) promise += tile ? SPECIAL_WORTH[tile.kind] : GAP_WORTH;
  const colours = new Set<Colour>();
  let mostGems = SHORTEST_RUN;
  for (const move of moves) {
    let gems = 0;
    for (const { colour, cells } of findRuns(swapTiles(board, move))) {
      colours.add(colour);
      gems += cells.length;
    }
    mostGems = Math.max(mostGems, gems);
  }
  return {
    promise: promise + SETUP_WORTH * Math.min(2, mostGems - SHORTEST_RUN),
    matchable: POOLS.filter((pool) => POOL_COLOURS[pool].some((colour) => colours.has(colour))),
  };
}

function swapYieldOf(start: BattleGame, move: Move): SwapYield {
  const board = swapTiles(start.board, move);
  let game: BattleGame = { ...start, board, chain: 0, trigger: { type: 'swap', move } };
  const clears: ClearedEvent[] = [];
  while (hasClear(game)) {
    const step = clear(game);
    clears.push(step.cleared);
    game = fall(step.game).game;
  }
  return { move, clears, ...prospectsOf(game.board) };
}

/** Two swaps with the same key do the same to the fight. */
function yieldKey({ state }: BattleGame, { clears }: SwapYield): string {
  const gathered = (colours: readonly number[]): number =>
    clears.reduce(
      (sum, { byColour }) => colours.reduce((all, colour) => all + byColour[colour], sum),
      0,
    );
  const defused = state.fuses.map(({ tile }) =>
    clears.some(({ tiles }) => tiles.some(({ id }) => id === tile)),
  );
  return `${POOLS.map((pool) => gathered(POOL_COLOURS[pool]))} ${gathered([STRIKE_COLOUR])} ${defused}`;
}

/** All the legal swaps, less those that yield the same as another and leave a poorer board. */
export function swapYieldsOf(game: BattleGame): SwapYield[] {
  const best = new Map<string, SwapYield>();
  for (const move of legalMoves(game.board, lockedCellsOf(game.state))) {
    const swapYield = swapYieldOf(game, move);
    const key = yieldKey(game, swapYield);
    if (swapYield.promise >= (best.get(key)?.promise ?? -1)) best.set(key, swapYield);
  }
  return [...best.values()];
}
