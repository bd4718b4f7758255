import { autoplay } from '../../src/coach/bot/autoplay';
import { BOTS } from '../../src/coach/bot/bots';
import type { Move } from '../../src/engine/board';
import type { Game } from '../../src/engine/game';
import type { Mode } from '../../src/engine/mode';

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
