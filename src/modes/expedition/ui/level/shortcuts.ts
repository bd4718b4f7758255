import type { Move } from '../../../../engine/board';
import { movesInWords, specialsInWords } from '../../../../kit/board/readouts';
import { announce } from '../../../../kit/parts/announcer.svelte';
import { lineReaders, reader, type Shortcut } from '../../../../kit/play/shortcuts';
import { joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import type { LevelSession } from './level-session';
import { cellInWords, figuresInWords, levelMoveInWords, obstaclesInWords } from './speech';

/** `hint` gives the move that the board shows once the session is hinting. */
export function showHint(session: LevelSession, hint: () => Move | null): void {
  session.send({ type: 'HINT' });
  const move = hint();
  if (move) announce(joinSentences([t('Hint:'), levelMoveInWords(session.game, move)]));
}

/** All but the first take the place of the board's own, which know nothing of terrain. */
export const levelShortcuts = (session: LevelSession, onhint: () => void): Shortcut[] => [
  reader('i', t('Read the goals and the moves left'), () => figuresInWords(session.game)),
  { key: 'h', label: t('Hint'), run: onhint },
  ...lineReaders(session, cellInWords),
  reader('s', t('Read the special gems and the obstacles'), () =>
    joinSentences([specialsInWords(session.game), obstaclesInWords(session.game)]),
  ),
  reader('m', t('Read the possible swaps'), () =>
    movesInWords(session.mode, session.game, levelMoveInWords),
  ),
];
