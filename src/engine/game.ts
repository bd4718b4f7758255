import type { Board, Cell, Move } from './board';
import type { Laws } from './laws';
import type { Streams } from './random';
import type { Terrain } from './terrain';

/** A mode's name in addresses, saves and links. The engine knows none of them. */
export type ModeId = string;

export const OUTCOMES = [
  'noMoves',
  'timeUp',
  'movesSpent',
  'finished',
  'victory',
  'defeat',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the next clear starts from, besides the runs on the board. */
export type ClearTrigger =
  | { readonly type: 'swap'; readonly move: Move }
  | { readonly type: 'blast'; readonly cells: readonly Cell[] };

/** A game is plain data: it can be saved, compared and posted to a worker as it is. */
export interface Game<State = unknown> {
  /** The version of its mode's rules that it is played under. */
  readonly rules: number;
  readonly mode: ModeId;
  readonly seed: string;
  readonly board: Board;
  readonly nextTileId: number;
  readonly streams: Streams;
  readonly score: number;
  /** Legal swaps made. */
  readonly moves: number;
  /** Clears so far in the latest cascade. */
  readonly chain: number;
  readonly bestChain: number;
  /** Always null at rest. */
  readonly trigger: ClearTrigger | null;
  /** Left out while they are the usual ones. */
  readonly laws?: Laws;
  /** Left out on the plain square. */
  readonly terrain?: Terrain;
  readonly outcome: Outcome | null;
  /** Whatever the mode keeps for itself. */
  readonly state: State;
}

/**
 * A copy for a step to fill in before it returns it. The steps that run on every move use this
 * and not `{ ...game }`, which V8 makes many times slower once games come from several places.
 */
export function draftOf<State>(game: Game<State>): {
  -readonly [Key in keyof Game]: Game<State>[Key];
} {
  return {
    rules: game.rules,
    mode: game.mode,
    seed: game.seed,
    board: game.board,
    nextTileId: game.nextTileId,
    streams: game.streams,
    score: game.score,
    moves: game.moves,
    chain: game.chain,
    bestChain: game.bestChain,
    trigger: game.trigger,
    laws: game.laws,
    terrain: game.terrain,
    outcome: game.outcome,
    state: game.state,
  };
}
