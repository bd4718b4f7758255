import type { Move } from '../../engine/board';
import type { Game } from '../../engine/game';
import type { Mode } from '../../engine/mode';
import { pick, type Dice } from '../../engine/random';
import { movesOn, previewSwap } from '../../engine/turn';
import { judgeMoves } from '../judge';

/** Chooses a swap in a game that is not over. The dice are the bot's own, never the game's. */
export type Bot = (mode: Mode, game: Game, dice: Dice) => Move;

const random: Bot = (mode, game, dice) => pick(dice, movesOn(mode, game));

/** All that tie for the most. */
function leaders(moves: readonly Move[], worthOf: (move: Move) => number): Move[] {
  let best: Move[] = [];
  let most = -Infinity;
  for (const move of moves) {
    const worth = worthOf(move);
    if (worth > most) [best, most] = [[move], worth];
    else if (worth === most) best.push(move);
  }
  return best;
}

/**
 * The swap whose first step does most for the mode's goals, if it has any, and then scores most.
 * Chance settles a tie, so no corner is favoured.
 */
const greedy: Bot = (mode, game, dice) => {
  const { progressBy } = mode;
  const moves = movesOn(mode, game);
  const useful = progressBy ? leaders(moves, (move) => progressBy(game, move)) : moves;
  const best = leaders(useful, (move) => previewSwap(game, move).points);
  return pick(dice, best);
};

const planner: Bot = (mode, game) => judgeMoves(mode, game)[0].move;

export const BOTS = { random, greedy, planner } as const;
export type BotName = keyof typeof BOTS;
