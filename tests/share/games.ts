import { autoplay } from '../../src/bot/autoplay';
import { BOTS, type BotName } from '../../src/bot/bots';
import { MODES } from '../../src/modes/registry';
import { parseRoute, sharedQueryIn } from '../../src/play/routes';
import type { Command } from '../../src/rules/commands';
import type { ModeId } from '../../src/rules/game';
import type { GameRecord } from '../../src/rules/record';

interface Options {
  readonly bot?: BotName;
  readonly moves?: number;
  readonly setup?: string;
}

/** A game as a bot plays it, with its record and the score after each move. */
export async function playedGame(id: ModeId, seed: string, options: Options = {}) {
  const { bot = 'greedy', moves = 1000, setup } = options;
  const mode = await MODES[id].load();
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
