/** What can be worked out from a game's stored commands. Only undo and sharing need it. */
import { MODES } from '../../modes/registry';
import type { Command } from '../../rules/commands';
import type { Game } from '../../rules/game';
import type { Mode } from '../../rules/mode';
import { playCommand } from '../../rules/play';
import type { GameRecord } from '../../rules/record';
import type { Journal } from '../../storage/contract';

/** A game at rest, and the command that was played on it. */
export interface Turning {
  readonly game: Game;
  readonly command: Command;
}

export async function recordOf(journal: Journal): Promise<GameRecord> {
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

  const { moveLimit } = await (await import('../../share/challenge')).challengeFor(game, challenge);
  // A link holds no limit, so in an endless mode the limit's ending is told as a Finish.
  const finishes = game.outcome === 'movesSpent' && MODES[game.mode].endless;
  return {
    ...record,
    moveLimit,
    commands: finishes ? [...commands, { type: 'finish' }] : commands,
  };
}

/** Found by replay. None if the commands cannot be read, which storage tells the player. */
export async function lastTurnings(
  mode: Mode,
  journal: Journal,
  count: number,
): Promise<Turning[]> {
  const commands = await journal.commands();
  const turnings: Turning[] = [];
  let game = mode.start(journal.game.seed, journal.origin.setup);
  commands.forEach((command, index) => {
    if (index >= commands.length - count) turnings.push({ game, command });
    game = playCommand(mode, game, command).game;
  });
  return turnings;
}
