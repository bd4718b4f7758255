/** Plays a swap on copies of a game, to learn what it does before anything is said of it. */
import { swapTiles, type Move } from '../engine/board';
import { clear } from '../engine/clear';
import { eventsOfType, type ClearedEvent } from '../engine/events';
import { draftOf, type Game } from '../engine/game';
import { fall } from '../engine/gravity';
import type { Mode } from '../engine/mode';
import { plainRules } from '../engine/plain-rules';
import { playCommand } from '../engine/play';
import { hasClear } from '../engine/turn';
import { imagineFutures } from './imagine';

/** The clears of one move, in order. */
export type Cascade = readonly ClearedEvent[];

/** Every board mode cascades alike, so no mode's own rules are needed. */
const BARE_RULES: Mode = plainRules('imagined');
const SAMPLES = 200;

export interface SureCascade<State> {
  /** The first clear, and those that follow from gravity alone. */
  readonly clears: Cascade;
  readonly left: Game<State>;
}

/** All that the gems on the board do by themselves: the real steps, with nothing dropping in. */
export function cascadeAfter<State>(
  start: Game<State>,
  change: Pick<Game, 'board' | 'trigger'>,
): SureCascade<State> {
  const draft = draftOf(start);
  [draft.board, draft.trigger, draft.chain] = [change.board, change.trigger, 0];
  let left: Game<State> = draft;
  const clears: ClearedEvent[] = [];
  while (hasClear(left)) {
    const step = clear(left);
    clears.push(step.cleared);
    left = fall(step.game).game;
  }
  return { clears, left };
}

export const cascadeOfSwap = <State>(game: Game<State>, move: Move): SureCascade<State> =>
  cascadeAfter(game, { board: swapTiles(game.board, move), trigger: { type: 'swap', move } });

export const sureCascade = (game: Game, move: Move): Cascade => cascadeOfSwap(game, move).clears;

/** The same move under many made-up refills, which may add to its sure cascade or cut across it. */
export function sampledCascades(game: Game, move: Move): Cascade[] {
  return imagineFutures(game, SAMPLES).map((future) => {
    const { events } = playCommand(BARE_RULES, future, { type: 'swap', move });
    return eventsOfType(events, 'cleared');
  });
}
