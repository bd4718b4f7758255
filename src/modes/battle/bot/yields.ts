/** What each swap and each aim is sure to bring, read from the tiles that are already on the board. */
import { cascadeAfter, cascadeOfSwap, type SureCascade } from '../../../coach/cascades';
import { swapTiles, type Cell, type Move } from '../../../engine/board';
import { legalMoves, NO_LOCKS } from '../../../engine/moves';
import { findRuns, SHORTEST_RUN } from '../../../engine/runs';
import { sumOf } from '../../../engine/sum';
import type { Colour } from '../../../engine/tile';
import { aimsOf, cellsAimedAt } from '../rules/aim';
import { changeBoard } from '../rules/board-effects';
import type { Ability } from '../rules/definitions';
import { lockedCellsOf } from '../rules/hazards';
import { POOL_COLOURS, POOLS, type Pool } from '../rules/language';
import type { BattleGame, BattleState } from '../rules/state';
import { SPECIAL_WORTH } from './worth';

export interface Prospects {
  /** The worth of a board, in points of damage. */
  readonly promise: number;
  /** The pools that the next swap can already be seen to feed. */
  readonly matchable: readonly Pool[];
}

type Cascade = SureCascade<BattleState>;

export interface SwapYield extends Prospects, Cascade {
  readonly move: Move;
}

export interface AimYield extends Cascade {
  readonly aim: Cell;
}

/** More moves next turn are more chances at the colour that is wanted. */
const MOVE_WORTH = 0.1;
/** Each gap is refilled unseen, and may cascade. */
export const GAP_WORTH = 0.3;
/** A swap that remains on the board and would make a special, or set one off. */
const SETUP_WORTH = 2;

export function prospectsOf({ board, laws }: BattleGame): Prospects {
  const moves = legalMoves(board, NO_LOCKS, laws);
  let promise = MOVE_WORTH * moves.length;
  for (const tile of board) promise += tile ? SPECIAL_WORTH[tile.kind] : GAP_WORTH;
  const colours = new Set<Colour>();
  let mostGems = SHORTEST_RUN;
  for (const move of moves) {
    const swapped = swapTiles(board, move);
    let gems = 0;
    for (const { colour, cells } of findRuns(swapped)) {
      colours.add(colour);
      gems += cells.length + Number(cells.some((cell) => swapped[cell]?.kind !== 'plain'));
    }
    mostGems = Math.max(mostGems, gems);
  }
  return {
    promise: promise + SETUP_WORTH * Math.min(2, mostGems - SHORTEST_RUN),
    matchable: POOLS.filter((pool) => POOL_COLOURS[pool].some((colour) => colours.has(colour))),
  };
}

/** Two cascades with the same key do much the same to the fight. */
function keyOf({ state }: BattleGame, { clears }: Cascade): string {
  return clears
    .map(({ byColour, made, tiles }) => {
      const defused = state.room.fuses.map(({ tile }) => tiles.some(({ id }) => id === tile));
      return `${byColour.join('')}${made.length}${defused.join('')}`;
    })
    .join();
}

/** All the legal swaps, less those that yield the same as another and leave a poorer board. */
export function swapYieldsOf(game: BattleGame): SwapYield[] {
  const best = new Map<string, SwapYield>();
  for (const move of legalMoves(game.board, lockedCellsOf(game.state), game.laws)) {
    const { clears, left } = cascadeOfSwap(game, move);
    const { promise, matchable } = prospectsOf(left);
    const swapYield = { move, clears, left, promise, matchable };
    const key = keyOf(game, swapYield);
    if (promise >= (best.get(key)?.promise ?? -1)) best.set(key, swapYield);
  }
  return [...best.values()];
}

const gemsIn = ({ clears }: Pick<Cascade, 'clears'>): number =>
  sumOf(clears, ({ tiles }) => tiles.length);

/** A special that is planted on one of these can be set off by the very next swap. */
function cellsInReach({ board, state, laws }: BattleGame): Cell[] {
  return legalMoves(board, lockedCellsOf(state), laws).flatMap((move) => {
    const cells = findRuns(swapTiles(board, move)).flatMap((run) => run.cells);
    return cells.filter((cell) => cell !== move.from && cell !== move.to).slice(0, 1);
  });
}

/** The different things that aiming an ability can do, the biggest first. */
export function aimYieldsOf(game: BattleGame, ability: Ability): AimYield[] {
  const { board } = game;
  const { aim: shape, effects, id } = ability;
  if (!shape) return [];
  const allowed = aimsOf(board, ability);
  if (effects.some(({ type }) => type === 'plant')) {
    const inReach = cellsInReach(game).filter((cell) => allowed.includes(cell));
    const byColour = new Map(inReach.map((cell) => [board[cell]?.colour, cell]));
    const aims = byColour.size > 0 ? [...byColour.values()] : allowed.slice(0, 1);
    return aims.map((aim) => ({ aim, clears: [], left: game }));
  }
  const distinct = new Map<string, AimYield>();
  for (const aim of allowed) {
    const change = { board, trigger: null, events: [] };
    for (const effect of effects) {
      if (effect.type !== 'blast' && effect.type !== 'convert') continue;
      changeBoard(change, effect, { type: 'ability', id }, cellsAimedAt(board, shape, aim));
    }
    const { clears, left } = cascadeAfter(game, change);
    distinct.set(keyOf(game, { clears, left }), { aim, clears, left });
  }
  return [...distinct.values()].sort((a, b) => gemsIn(b) - gemsIn(a));
}
