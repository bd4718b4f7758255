import type { Move } from '../rules/board';
import type { Game } from '../rules/game';
import type { Mode } from '../rules/mode';
import { pick, type Dice } from '../rules/random';
import { movesOn, previewSwap } from '../rules/turn';
import { judgeMoves } from './judge';

/** Chooses a swap in a game that is not over. The dice are the bot's own, never the game's. */
export type Bot = (mode: Mode, game: Game, dice: Dice) => Move;

const random: Bot = (mode, game, dice) => pick(dice, movesOn(mode, game));

/** The swap whose first step scores most. Chance settles a tie, so no corner is favoured. */
const greedy: Bot = (mode, game, dice) => {
  let best: Move[] = [];
  let mostPoints = 0;
  for (const move of movesOn(mode, game)) {
    const { points } = previewSwap(game, move);
    if (points > mostPoints) [best, mostPoints] = [[move], points];
    else if (points === mostPoints) best.push(move);
  }
  return pick(dice, best);
};

const planner: Bot = (mode, game) => judgeMoves(mode, game)[0].move;

export const BOTS = { random, greedy, planner } as const;
export type BotName = keyof typeof BOTS;
