import { autoplay } from '../../src/bot/autoplay';
import { BOTS } from '../../src/bot/bots';
import type { Move } from '../../src/rules/board';
import type { Game } from '../../src/rules/game';
import type { Mode } from '../../src/rules/mode';

export interface ScriptedMove {
  readonly move: Move;
  readonly after: Game;
}

/** A bot's game, worked out beforehand. */
export function scriptOf(
  mode: Mode,
  start: Game,
  count: number,
  bot = BOTS.greedy,
): ScriptedMove[] {
  const script: ScriptedMove[] = [];
  autoplay(mode, start, bot, count, ({ game }, { move }) => script.push({ move, after: game }));
  if (script.length < count) throw new Error(`The game ended after ${script.length} moves.`);
  return script;
}
