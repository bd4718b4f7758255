import type { PuzzleHintEvent, PuzzleHintSnapshot } from '../../../../machines/puzzles/puzzle-hint';
import { printCell } from '../../../engine/notation';
import { counted } from '../../../engine/words';
import { moveInWords } from '../../../kit/board/readouts';
import { DownloadError } from '../../../platform/download';
import { movesLeftIn } from './figures';

export interface HintWords {
  readonly text: string;
  /** What a screen reader says in its place, for a player who sees no offer and no mark. */
  readonly spoken?: string;
  /** What the player may ask for next. */
  readonly offer?: { readonly label: string; readonly event: PuzzleHintEvent };
}

/** Null while the hint has nothing to say. */
export function wordsOf({
  value,
  context: { game, way, error },
}: PuzzleHintSnapshot): HintWords | null {
  switch (value) {
    case 'waiting':
    case 'solving':
      return { text: 'Working it out…' };
    case 'winnable': {
      const text = `This can still be won in ${counted(movesLeftIn(game), 'move')}.`;
      return {
        text,
        spoken: `${text} Ask again for the move.`,
        offer: { label: 'Show the move', event: { type: 'HINT' } },
      };
    }
    case 'shown':
      return (
        way && {
          text: `Swap the marked tiles, ${printCell(way.move.from)} and ${printCell(way.move.to)}.`,
          spoken: `Hint: ${moveInWords(game, way.move)}.`,
        }
      );
    case 'deadEnd': {
      const back = counted(game.moves - (way?.after ?? 0), 'move');
      const text = 'This cannot be won from here.';
      return {
        text,
        spoken: `${text} Ask again to go back ${back}, to where it could, and hear the move.`,
        offer: { label: `Go back ${back}`, event: { type: 'GO_BACK' } },
      };
    }
    case 'tooBig':
      return { text: 'This position is too big for the solver, so it has no hint to give.' };
    case 'failed':
      return {
        text: `The hint could not be ${error instanceof DownloadError ? 'downloaded' : 'worked out'}. Asking cost nothing.`,
        offer: { label: 'Try again', event: { type: 'HINT' } },
      };
    default:
      return null;
  }
}
