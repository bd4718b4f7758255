import type { Settings } from '../../progress/settings';
import type { Game } from '../../rules/game';
import type { Mode } from '../../rules/mode';
import { memoryJournal } from '../../storage/journal';
import { startSession, type Session } from '../session/session.svelte';

/** A live board for looking at a past game: no save, no running clock, no hint, no queued swap. */
export function startSandbox(mode: Mode, game: Game, settings: () => Settings): Session {
  return startSession({
    mode: { ...mode, timeLeft: undefined, queuesSwaps: false },
    journal: memoryJournal(game, { ranked: false }),
    settings: () => ({ ...settings(), hint: 'never' }),
  });
}
