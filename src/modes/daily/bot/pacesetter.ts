/**
 * The bot whose games set the Daily's medals. It is frozen: a change to any number or draw here
 * would change medals that players already hold. So it rests on the rules alone, and shares no
 * code with the bots that may be tuned.
 */
import type { Move } from '../../../engine/board';
import type { Day } from '../../../engine/calendar';
import type { Game } from '../../../engine/game';
import { playCommand } from '../../../engine/play';
import { openDice, pick, seedStream, type Dice } from '../../../engine/random';
import { movesOn, previewSwap } from '../../../engine/turn';
import { finish, type Work } from '../../../platform/worker/work';
import type { Field } from '../medals';
import { daily } from '../rules/mode';

const GAMES = 300;
const RANDOM_ONE_IN = 5;

/** Mostly the swap whose first step scores most, with chance to settle a tie. */
function choose(game: Game<null>, dice: Dice): Move {
  const moves = movesOn(daily, game);
  if (dice.below(RANDOM_ONE_IN) === 0) return pick(dice, moves);
  const points = moves.map((move) => previewSwap(game, move).points);
  const most = Math.max(...points);
  const best = moves.filter((_, index) => points[index] === most);
  return pick(dice, best);
}

function scoreOf(start: Game<null>, dice: Dice): number {
  let game = start;
  while (game.outcome === null) {
    game = playCommand(daily, game, { type: 'swap', move: choose(game, dice) }).game;
  }
  return game.score;
}

/** Every game has the day's board and refills, and dice of its own. */
export function* playFieldInSteps(day: Day): Work<Field> {
  const start = daily.start(day);
  const scores: number[] = [];
  for (let index = 0; index < GAMES; index++) {
    scores.push(scoreOf(start, openDice(seedStream(day, `pacesetter ${index}`))));
    yield;
  }
  return scores.sort((a, b) => a - b);
}

export const playField = (day: Day): Field => finish(playFieldInSteps(day));
