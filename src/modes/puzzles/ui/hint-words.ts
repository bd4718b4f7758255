import type { PuzzleHintEvent, PuzzleHintSnapshot } from '../../../../machines/puzzles/puzzle-hint';
import { printCell } from '../../../engine/notation';
import { moveInWords } from '../../../kit/board/readouts';
import { DownloadError } from '../../../platform/download';
import { joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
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
      return { text: t('Working it out…') };
    case 'winnable': {
      const text = t('You can still solve it in {moves, plural, one {# move} other {# moves}}.', {
        moves: movesLeftIn(game),
      });
      return {
        text,
        spoken: joinSentences([text, t('Ask for another hint to hear the move.')]),
        offer: { label: t('Show the move'), event: { type: 'HINT' } },
      };
    }
    case 'shown':
      return (
        way && {
          text: t('Swap the marked gems, {from} and {to}.', {
            from: printCell(way.move.from),
            to: printCell(way.move.to),
          }),
          spoken: joinSentences([t('Hint:'), moveInWords(game, way.move)]),
        }
      );
    case 'deadEnd': {
      const moves = game.moves - (way?.after ?? 0);
      const text = t('You cannot solve it from here.');
      const wayOut = t(
        'Ask for another hint to go back {moves, plural, one {# move} other {# moves}} and hear what to play there.',
        { moves },
      );
      return {
        text,
        spoken: joinSentences([text, wayOut]),
        offer: {
          label: t('Go back {moves, plural, one {# move} other {# moves}}', { moves }),
          event: { type: 'GO_BACK' },
        },
      };
    }
    case 'tooBig':
      return { text: t('This board has too many possible moves to find a hint.') };
    case 'failed':
      return {
        text:
          error instanceof DownloadError
            ? t('The hint could not be downloaded. Asking cost nothing.')
            : t('The hint could not be worked out. Asking cost nothing.'),
        offer: { label: t('Try again'), event: { type: 'HINT' } },
      };
    default:
      return null;
  }
}
