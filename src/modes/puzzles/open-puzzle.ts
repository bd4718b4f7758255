import type { ModeRoute } from '../../../machines/app-context';
import { localDay } from '../../engine/calendar';
import { claimSlot, wouldResume, type Found, type Opener } from '../../platform/session/open-slot';
import { findPuzzle } from './find-puzzle';
import { puzzle } from './rules/mode';

/** Every unsolved puzzle keeps its own attempt, so opening one never asks about another. */
export async function openPuzzle({ setup = '' }: ModeRoute, opener: Opener): Promise<Found> {
  const { name, seed } = await findPuzzle(setup, localDay(new Date()), opener.signal);
  const fresh = puzzle.start(seed, name);
  const claimed = await claimSlot('puzzle', opener);
  if (claimed.type !== 'free') return claimed;

  const { journal, actions } = claimed;
  const { conflict } = opener.answers;
  if (journal && conflict === 'keep') return { type: 'found', journal };
  const attempt = journal?.origin.setup === name ? journal : await actions.unpark(name);
  if (attempt && !conflict && attempt.game.seed === seed && wouldResume(attempt, opener)) {
    return { type: 'found', journal: attempt };
  }
  // A hint is remembered until the puzzle is solved.
  const ranked = !attempt || attempt.origin.ranked || attempt.game.outcome === 'victory';
  return { type: 'found', journal: opener.store.begin('puzzle', fresh, { ranked, setup: name }) };
}
