import type { PuzzleHintEvent, PuzzleHintSnapshot } from '../../../machines/puzzle-hint';
import { counted } from '../../rules/words';
import { moveInWords } from '../board/readouts';
import { movesLeftIn } from './figures';

export interface HintWords {
  readonly text: string;
  /** Spoken after the text, for a player who cannot see the offer. */
  readonly aside?: string;
  /** What the player may ask for next. */
  readonly offer?: { readonly label: string; readonly event: PuzzleHintEvent };
}

/** Null while the hint has nothing to say. */
export function wordsOf({ value, context: { game, way } }: PuzzleHintSnapshot): HintWords | null {
  switch (value) {
    case 'waiting':
    case 'solving':
      return { text: 'Working it out…' };
    case 'winnable':
      return {
        text: `This can still be won in ${counted(movesLeftIn(game), 'move')}.`,
        aside: 'Ask again for the move.',
        offer: { label: 'Show the move', event: { type: 'HINT' } },
      };
    case 'shown':
      return way && { text: `Hint: ${moveInWords(game, way.move)}.` };
    case 'deadEnd': {
      const back = counted(game.moves - (way?.after ?? 0), 'move');
      return {
        text: 'This cannot be won from here.',
        aside: `Ask again to go back ${back}, to the last position that could, and hear the move.`,
        offer: { label: `Go back ${back}`, event: { type: 'GO_BACK' } },
      };
    }
    case 'tooBig':
      return { text: 'This position is too big for the solver, so it has no hint to give.' };
    case 'failed':
      return {
        text: 'The hint could not be worked out. Asking cost nothing.',
        offer: { label: 'Try again', event: { type: 'HINT' } },
      };
    default:
      return null;
  }
}
