/**
 * The questions and steps of a turn, with a mode's hooks woven in. The turn chart and the plain
 * loop in play.ts both call these, and differ only in how they get from one to the next.
 */
import { areNeighbours, swapTiles, type Cell, type Move } from './board';
import { clear, planClear } from './clear';
import type { Command, ModeCommand, SwapCommand } from './commands';
import { reshuffle } from './deal';
import type { ClearedEvent } from './events';
import { draftOf, type Game, type Outcome } from './game';
import type { Mode } from './mode';
import { hasLegalMove, isLegalMove, legalMoves, NO_LOCKS } from './moves';
import type { Problem } from './problem';
import { refill } from './refill';
import { hasRun } from './runs';
import { andThen, type Step } from './step';
import { idolsLeaving } from './terrain';

/** Why any mode may refuse a move. */
export interface MoveProblem {
  readonly type:
    | 'gameOver'
    | 'notYourTurn'
    | 'onlySwaps'
    | 'notNeighbours'
    | 'emptyCell'
    | 'rock'
    | 'moss'
    | 'chained'
    | 'locked'
    | 'noMatch';
}

declare module './problem' {
  interface ProblemKinds {
    move: MoveProblem;
  }
}

export function lockedCells<State>(mode: Mode<State>, game: Game<State>): readonly Cell[] {
  return mode.lockedCells?.(game) ?? game.terrain?.chains ?? NO_LOCKS;
}

export function movesOn<State>(mode: Mode<State>, game: Game<State>): Move[] {
  return legalMoves(game.board, lockedCells(mode, game), game.laws);
}

/** What a swap is sure to clear, whatever falls in afterwards. */
export function previewSwap(game: Game, move: Move): ClearedEvent {
  return planClear(swapTiles(game.board, move), { type: 'swap', move }, 1, game.laws, game.terrain);
}

/** Why the tile on a cell cannot be swapped with any other, or null. */
export function whyHeld<State>(mode: Mode<State>, game: Game<State>, cell: Cell): Problem | null {
  const tile = game.board[cell];
  if (tile === null) return { type: 'emptyCell' };
  if (tile.kind === 'rock' || tile.kind === 'moss') return { type: tile.kind };
  if (game.terrain?.chains.includes(cell)) return { type: 'chained' };
  return lockedCells(mode, game).includes(cell) ? { type: 'locked' } : null;
}

/** Why a command is not even tried, or null. A swap that passes may still make no run. */
export function refusalOf<State>(
  mode: Mode<State>,
  game: Game<State>,
  command: Command,
): Problem | null {
  if (game.outcome !== null) return { type: 'gameOver' };
  if (command.type === 'swap') {
    const { from, to } = command.move;
    if (!areNeighbours(from, to)) return { type: 'notNeighbours' };
    const held = whyHeld(mode, game, from) ?? whyHeld(mode, game, to);
    if (held !== null) return held;
  } else if (!mode.act) {
    return { type: 'onlySwaps' };
  }
  return mode.refusal?.(game, command) ?? null;
}

/** Why a command would change nothing, or null if it can be played. */
export function objectionTo<State>(
  mode: Mode<State>,
  game: Game<State>,
  command: Command,
): Problem | null {
  const refusal = refusalOf(mode, game, command);
  if (refusal !== null || command.type !== 'swap') return refusal;
  return isLegalMove(game.board, command.move, NO_LOCKS, game.laws) ? null : { type: 'noMatch' };
}

function swapStep<State>(mode: Mode<State>, game: Game<State>, command: SwapCommand): Step<State> {
  const { move } = command;
  const draft = draftOf(game);
  draft.board = swapTiles(game.board, move);
  draft.moves++;
  draft.chain = 0;
  draft.trigger = { type: 'swap', move };
  const swapped: Step<State> = { game: draft, events: [{ type: 'swapped', move }] };
  const { afterSwap } = mode;
  return afterSwap ? andThen(swapped, (next) => afterSwap(next, command)) : swapped;
}

function actStep<State>(mode: Mode<State>, game: Game<State>, command: ModeCommand): Step<State> {
  return mode.act?.({ ...game, chain: 0 }, command) ?? { game, events: [] };
}

/** The first step of a command that has met no objection. */
export function commandStep<State>(
  mode: Mode<State>,
  game: Game<State>,
  command: Command,
): Step<State> {
  return command.type === 'swap' ? swapStep(mode, game, command) : actStep(mode, game, command);
}

export function hasClear({ trigger, board, terrain }: Game): boolean {
  if (trigger !== null || hasRun(board)) return true;
  return terrain !== undefined && idolsLeaving(board, terrain).length > 0;
}

export function clearStep<State>(mode: Mode<State>, game: Game<State>): Step<State> {
  const step = clear(game);
  const { afterClear } = mode;
  return afterClear ? andThen(step, (next) => afterClear(next, step.cleared)) : step;
}

export function refillStep<State>(mode: Mode<State>, game: Game<State>): Step<State> {
  return refill(game, mode.redrawsDeadRefills?.(game) ?? false);
}

export function owesResponse<State>(mode: Mode<State>, game: Game<State>): boolean {
  return mode.owesResponse?.(game) ?? false;
}

export function respondStep<State>(mode: Mode<State>, game: Game<State>): Step<State> {
  return mode.respond?.({ ...game, chain: 0 }) ?? { game, events: [] };
}

export function isStuck<State>(mode: Mode<State>, game: Game<State>): boolean {
  return !hasLegalMove(game.board, lockedCells(mode, game), game.laws);
}

export function shuffleStep<State>(mode: Mode<State>, game: Game<State>): Step<State> {
  return reshuffle(game, lockedCells(mode, game));
}

/** How a game at rest has ended, or null if it goes on. */
export function outcomeOf<State>(mode: Mode<State>, game: Game<State>): Outcome | null {
  const outcome = game.outcome ?? mode.outcome?.(game) ?? null;
  return outcome ?? (mode.whenStuck === 'end' && isStuck(mode, game) ? 'noMoves' : null);
}

export function endStep<State>(mode: Mode<State>, game: Game<State>): Step<State> {
  const outcome = outcomeOf(mode, game);
  if (outcome === null || game.outcome !== null) return { game, events: [] };
  const next = draftOf(game);
  next.outcome = outcome;
  return { game: next, events: [{ type: 'ended', outcome }] };
}
