/** What can be worked out from a game's stored commands. Only undo and sharing need it. */
import { MODES } from '../modes/registry';
import type { GameRecord } from '../rules/record';
import type { Journal } from '../storage/contract';

export async function gameRecordOf(journal: Journal): Promise<GameRecord> {
  const { length, game, origin } = journal;
  const commands = await journal.commands();
  if (commands.length < length)
    throw new Error('The earlier moves of this game could not be read.');
  const { setup, challenge } = origin;
  const record = {
    mode: game.mode,
    seed: game.seed,
    ...(setup !== undefined && { setup }),
    commands,
  };
  if (challenge === undefined) return record;

  const { moveLimit } = await (await import('../share/challenge')).challengeFor(game, challenge);
  // A link holds no limit, so in an endless mode the limit's ending is told as a Finish.
  const finishes = game.outcome === 'movesSpent' && MODES[game.mode].endless;
  return {
    ...record,
    moveLimit,
    commands: finishes ? [...commands, { type: 'finish' }] : commands,
  };
}
