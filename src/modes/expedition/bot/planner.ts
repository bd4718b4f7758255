/** Plays each swap into made-up refills, and takes the one that leaves the least to do. */
import { imagineFutures } from '../../../coach/imagine';
import { heldWorthOn } from '../../../coach/prospects';
import type { Move } from '../../../engine/board';
import type { Mode } from '../../../engine/mode';
import { playCommand } from '../../../engine/play';
import { sumOf } from '../../../engine/sum';
import { movesOn } from '../../../engine/turn';
import { areGoalsMet } from '../rules/goals';
import type { LevelGame, LevelState } from '../rules/level';
import { workLeft, workLeftAfter } from '../rules/progress';
import { movesLeftIn } from '../rules/spares';

/** A quick look at every swap, and then a closer one at the best few. */
const ROUNDS = [
  { samples: 4, looksAhead: false, keeps: 4 },
  { samples: 12, looksAhead: true, keeps: 1 },
] as const;

/** What a win adds and a loss takes off, on a scale where a whole goal still to do is −1. */
const STAKE = 0.3;
const SHARE_OF_NEXT_MOVE = 0.6;
/** Specials that are together worth this many points halve what is left to do. */
const HOARD_THAT_HALVES = 1100;
/** With this many moves left, a held tile has an even chance of being put to use. */
const MOVES_TO_USE = 2;

/** What follows a win changes no choice, and is long to play out. */
const untilWon = (rules: Mode<LevelState>): Mode<LevelState> => ({
  ...rules,
  owesResponse: (game) => !areGoalsMet(game.state) && !!rules.owesResponse?.(game),
});

/** The square root is there because the last of a goal is the slowest part of it to get. */
function worthOf(mode: Mode<LevelState>, game: LevelGame, looksAhead: boolean): number {
  if (game.outcome === 'victory') return STAKE;
  if (game.outcome !== null) return -STAKE - Math.sqrt(workLeft(game));
  const now = workLeft(game);
  const next = looksAhead ? movesOn(mode, game).map((move) => workLeftAfter(game, move)) : [];
  const left = now - SHARE_OF_NEXT_MOVE * (now - Math.min(now, ...next));
  const usable = heldWorthOn(game.board) / (1 + MOVES_TO_USE / movesLeftIn(game));
  return -Math.sqrt(left) / (1 + usable / HOARD_THAT_HALVES);
}

/** The game's own streams are replaced, so it knows neither the refills nor the moss's dice. */
export function planMove(rules: Mode<LevelState>, game: LevelGame): Move {
  const mode = untilWon(rules);
  const futures = imagineFutures(game, ROUNDS[1].samples);
  let trials = movesOn(mode, game).map((move) => ({
    move,
    ends: [] as LevelGame[],
    worth: 0,
  }));
  for (const { samples, looksAhead, keeps } of ROUNDS) {
    if (trials.length <= keeps) continue;
    for (const trial of trials) {
      const { move, ends } = trial;
      // What an earlier round has played is not played again.
      for (const future of futures.slice(ends.length, samples)) {
        ends.push(playCommand(mode, future, { type: 'swap', move }).game);
      }
      trial.worth = sumOf(ends, (end) => worthOf(mode, end, looksAhead));
    }
    trials = trials.sort((a, b) => b.worth - a.worth).slice(0, keeps);
  }
  return trials[0].move;
}
