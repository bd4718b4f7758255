import type { ModeRoute } from '../../../machines/app-context';
import { localDay } from '../../engine/calendar';
import { claimSlot, wouldResume, type Found } from '../../platform/session/open-slot';
import type { OpenContext } from '../../platform/session/open-slot';
import { findPuzzle } from './find-puzzle';
import { puzzle } from './rules/mode';

/** Every unsolved puzzle keeps its own attempt, so opening one never asks about another. */
export async function openPuzzle({ setup = '' }: ModeRoute, context: OpenContext): Promise<Found> {
  const { name, seed } = await findPuzzle(setup, localDay(new Date()), context.signal);
  const fresh = puzzle.start(seed, name);
  const claimed = await claimSlot('puzzle', context);
  if (claimed.type !== 'free') return claimed;

  const { journal, actions } = claimed;
  const { conflict } = context.answers;
  if (journal && conflict === 'keep') return { type: 'found', journal };
  const attempt = journal?.origin.setup === name ? journal : await actions.unpark(name);
  if (attempt && !conflict && attempt.game.seed === seed && wouldResume(attempt, context)) {
    return { type: 'found', journal: attempt };
  }
  // A hint is remembered until the puzzle is solved.
  const ranked = !attempt || attempt.origin.ranked || attempt.game.outcome === 'victory';
  return { type: 'found', journal: context.store.begin('puzzle', fresh, { ranked, setup: name }) };
}
