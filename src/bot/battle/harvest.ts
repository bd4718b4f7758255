/** What each swap is sure to bring, read from the tiles that are already on the board. */
import { swapTiles, type Board, type Move } from '../../rules/board';
import { clear } from '../../rules/clear';
import { POOL_COLOURS, POOLS, STRIKE_COLOUR } from '../../rules/combat/definitions';
import { lockedCellsOf } from '../../rules/combat/hazards';
import type { BattleGame } from '../../rules/combat/state';
import type { ClearedEvent } from '../../rules/events';
import { fall } from '../../rules/gravity';
import { legalMoves } from '../../rules/moves';
import type { TileKind } from '../../rules/tile';
import { hasClear } from '../../rules/turn';

export interface Harvest {
  readonly move: Move;
  /** The swap's clear, and those that follow from gravity alone. */
  readonly clears: readonly ClearedEvent[];
  /** The worth of the board that it leaves, in points of damage. */
  readonly promise: number;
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

function promiseOf(board: Board): number {
  let worth = MOVE_WORTH * legalMoves(board).length;
  for (const tile of board) worth += tile ? SPECIAL_WORTH[tile.kind] : GAP_WORTH;
  return worth;
}

function harvestOf(start: BattleGame, move: Move): Harvest {
  const board = swapTiles(start.board, move);
  let game: BattleGame = { ...start, board, chain: 0, trigger: { type: 'swap', move } };
  const clears: ClearedEvent[] = [];
  while (hasClear(game)) {
    const step = clear(game);
    clears.push(step.cleared);
    game = fall(step.game).game;
  }
  return { move, clears, promise: promiseOf(game.board) };
}

/** Two swaps with the same key do the same to the fight. */
function yieldKey({ state }: BattleGame, { clears }: Harvest): string {
  const gathered = (colours: readonly number[]): number =>
    clears.reduce((sum, { byColour }) => colours.reduce((all, c) => all + byColour[c], sum), 0);
  const defused = state.fuses.map(({ tile }) =>
    clears.some(({ tiles }) => tiles.some(({ id }) => id === tile)),
  );
  return `${POOLS.map((pool) => gathered(POOL_COLOURS[pool]))} ${gathered([STRIKE_COLOUR])} ${defused}`;
}

/** All the legal swaps, less those that yield the same as another and leave a poorer board. */
export function harvestsOf(game: BattleGame): Harvest[] {
  const best = new Map<string, Harvest>();
  for (const move of legalMoves(game.board, lockedCellsOf(game.state))) {
    const harvest = harvestOf(game, move);
    const key = yieldKey(game, harvest);
    if (harvest.promise >= (best.get(key)?.promise ?? -1)) best.set(key, harvest);
  }
  return [...best.values()];
}
