/** Plays a swap on copies of a game, to learn what it does before anything is said of it. */
import type { Move } from '../engine/board';
import { clear } from '../engine/clear';
import { eventsOfType, type ClearedEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { fall } from '../engine/gravity';
import type { Mode } from '../engine/mode';
import { plainRules } from '../engine/plain-rules';
import { playCommand } from '../engine/play';
import { commandStep, hasClear } from '../engine/turn';
import { imagineFutures } from './imagine';

/** The clears of one move, in order. */
export type Cascade = readonly ClearedEvent[];

/** Every board mode cascades alike, so no mode's own rules are needed. */
const BARE_RULES: Mode = plainRules('imagined');
const SAMPLES = 200;

/** All that the gems on the board do by themselves: the real steps, with nothing dropping in. */
export function sureCascade(start: Game, move: Move): Cascade {
  const clears: ClearedEvent[] = [];
  let { game } = commandStep(BARE_RULES, start, { type: 'swap', move });
  while (hasClear(game)) {
    const step = clear(game);
    clears.push(step.cleared);
    game = fall(step.game).game;
  }
  return clears;
}

/** The same move under many made-up refills, which may add to its sure cascade or cut across it. */
export function sampledCascades(game: Game, move: Move): Cascade[] {
  return imagineFutures(game.board, SAMPLES).map((streams) => {
    const { events } = playCommand(BARE_RULES, { ...game, streams }, { type: 'swap', move });
    return eventsOfType(events, 'cleared');
  });
}
