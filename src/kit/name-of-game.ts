import type { SavedGame } from '../../machines/app-context';
import { t } from '../platform/language/t';
import { definitionOf, type ModeDefinition } from './define-mode';

/** A label that tells a saved game from the others: "Zen", "Level 3" or "Classic challenge". */
export function nameOfGame(saved: SavedGame): string {
  const { name, replacing } = definitionOf(saved.game.mode);
  if (saved.origin.challenge !== undefined) return t('{mode} challenge', { mode: name });
  return replacing?.name?.(saved) ?? t(name);
}

/** The label of a link to a mode: "Play Zen". */
export const inviteTo = ({ name, invite }: ModeDefinition): string =>
  invite ? t(invite) : t('Play {mode}', { mode: name });
