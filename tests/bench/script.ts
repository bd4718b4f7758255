import { autoplay } from '../../src/bot/autoplay';
import { BOTS } from '../../src/bot/bots';
import type { Move } from '../../src/rules/board';
import type { Game } from '../../src/rules/game';
import type { Mode } from '../../src/rules/mode';

export interface ScriptedMove {
  readonly move: Move;
  readonly after: Game;
}

/** The greedy bot's game, worked out beforehand. It sets off more effects than most players do. */
export function scriptOf(mode: Mode, start: Game, count: number): ScriptedMove[] {
  const script: ScriptedMove[] = [];
  autoplay(mode, start, BOTS.greedy, count, ({ game }, { move }) =>
    script.push({ move, after: game }),
  );
  if (script.length < count) throw new Error(`The game ended after ${script.length} moves.`);
  return script;
}
