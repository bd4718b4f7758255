import type { SwapCommand } from '../../engine/commands';
import type { Game } from '../../engine/game';
import type { Mode } from '../../engine/mode';
import { playCommand } from '../../engine/play';
import { openDice, seedStream } from '../../engine/random';
import type { Step } from '../../engine/step';
import type { Bot } from './bots';

/** Milliseconds that a bot takes over a move, in modes with a clock. */
const BOT_PACE = 2000;

/** Lets a bot play until the game ends or has `mostMoves` moves. `watch` sees each at rest. */
export function autoplay(
  mode: Mode,
  start: Game,
  bot: Bot,
  mostMoves: number,
  watch?: (step: Step, command: SwapCommand) => void,
): Game {
  const dice = openDice(seedStream(start.seed, 'bot'));
  let game = start;
  while (game.outcome === null && game.moves < mostMoves) {
    const move = bot(mode, game, dice);
    const command: SwapCommand = mode.timeLeft
      ? { type: 'swap', move, spent: Math.min(BOT_PACE, mode.timeLeft(game)) }
      : { type: 'swap', move };
    const step = playCommand(mode, game, command);
    watch?.(step, command);
    game = step.game;
  }
  return game;
}
