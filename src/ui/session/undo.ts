import type { Command } from '../../rules/commands';
import type { Game } from '../../rules/game';
import type { Mode } from '../../rules/mode';
import { playCommand } from '../../rules/play';
import type { Journal } from '../../storage/contract';

/** How many earlier positions are kept at hand. Those further back are found by replay. */
const KEPT = 32;

/** A game at rest, and the command that was played on it. */
export interface Turning {
  readonly game: Game;
  readonly command: Command;
}

export interface Past {
  remember(turning: Turning): void;
  /** Removes and returns the last turning. Null if there is none, or play went on meanwhile. */
  takeLast(): Promise<Turning | null>;
}

export async function historyOf(journal: Journal): Promise<Command[]> {
  const { length } = journal;
  const commands = await journal.commands();
  if (commands.length < length)
    throw new Error('The earlier moves of this game could not be read.');
  return commands;
}

export function createPast(mode: Mode, journal: Journal): Past {
  let recent: Turning[] = [];

  function remember(turning: Turning): void {
    recent.push(turning);
    if (recent.length > KEPT) recent.shift();
  }

  async function refill(): Promise<void> {
    const current = journal.game;
    const commands = await journal.commands();
    if (journal.game !== current || commands.length !== journal.length) return;
    recent = [];
    let game = mode.start(current.seed, journal.origin.setup);
    for (const command of commands) {
      remember({ game, command });
      game = playCommand(mode, game, command).game;
    }
  }

  return {
    remember,
    async takeLast() {
      const current = journal.game;
      if (recent.length === 0) await refill();
      return journal.game === current ? (recent.pop() ?? null) : null;
    },
  };
}
