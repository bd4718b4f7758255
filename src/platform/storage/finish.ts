/** Finishes, with no screen, a move that was still being played out when the player left. */
import type { Journal } from '../../engine/journal';
import { playCommand } from '../../engine/play';
import { DownloadError } from '../download';
import { rulesOf } from '../links/rules-of';
import { peek, unwrap } from './format';

/** Reads the raw record, so that its mode's schemas need not be downloaded. */
export function wasLeftInMidMove(record: unknown): boolean {
  const { value: save } = unwrap(record);
  return !!(peek(save, 'pending') || peek(save, 'finishing')) && !peek(save, 'game', 'outcome');
}

/**
 * The game holds its own random streams, so a move ends here as it would have on screen, and the
 * journal credits it in the same way. Rejects only with a DownloadError.
 */
export async function finishMove(journal: Journal): Promise<void> {
  if (!journal.pending && !journal.isFinishing) return;
  try {
    const mode = await rulesOf(journal);
    const settle = (): void => {
      if (!journal.pending) return;
      const { game, events } = playCommand(mode, journal.game, journal.pending);
      journal.settle(game, events);
    };
    settle();
    if (journal.isFinishing) journal.accept({ type: 'finish' });
    settle();
  } catch (error) {
    // After any other fault the command stays pending, and the game's screen reports the error.
    if (error instanceof DownloadError) throw error;
  }
}
