import { autoplay } from '../../../src/coach/bot/autoplay';
import { BOTS, type BotName } from '../../../src/coach/bot/bots';
import type { Command } from '../../../src/engine/commands';
import type { ModeId } from '../../../src/engine/game';
import type { GameRecord } from '../../../src/engine/record';
import { parseRoute, sharedQueryIn } from '../../../src/platform/links/routes';
import { loadRules } from '../../../src/platform/modes';

interface Options {
  readonly bot?: BotName;
  readonly moves?: number;
  readonly setup?: string;
}

/** A game as a bot plays it, with its record and the score after each move. */
export async function playedGame(id: ModeId, seed: string, options: Options = {}) {
  const { bot = 'greedy', moves = 1000, setup } = options;
  const mode = await loadRules(id);
  const commands: Command[] = [];
  const scores: number[] = [];
  const game = autoplay(mode, mode.start(seed, setup), BOTS[bot], moves, (step, command) => {
    commands.push(command);
    scores.push(step.game.score);
  });
  if (game.outcome === null && mode.act) commands.push({ type: 'finish' });
  const record: GameRecord = { mode: id, seed, ...(setup && { setup }), commands };
  return { mode, record, game, scores };
}

export const queryOf = (hash: string) => sharedQueryIn(parseRoute(hash))!;
