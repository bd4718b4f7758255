import type { ModeRoute } from '../../../machines/app-context';
import { localDay } from '../../engine/calendar';
import type { Journal } from '../../engine/journal';
import { claimSlot, wouldResume, type Found } from '../../platform/session/open-slot';
import type { OpenContext } from '../../platform/session/open-slot';
import { findPuzzle } from './find-puzzle';
import { dayIn } from './progress';
import { puzzle } from './rules/mode';

/** A move counts even if it was undone, and so does a hint. */
const isBegun = ({ length, nextRedo, origin }: Journal): boolean =>
  length > 0 || nextRedo !== null || !origin.ranked;

/** Every unsolved puzzle keeps its own attempt, so opening one never asks about another. */
export async function openPuzzle({ setup = '' }: ModeRoute, context: OpenContext): Promise<Found> {
  const today = localDay(new Date());
  const { name, seed } = await findPuzzle(setup, today, context.signal);
  const fresh = puzzle.start(seed, name);
  const claimed = await claimSlot('puzzle', context);
  if (claimed.type !== 'free') return claimed;

  const { journal, actions } = claimed;
  const { conflict } = context.answers;
  if (journal && conflict === 'keep') return { type: 'found', journal };
  const attempt = journal?.origin.setup === name ? journal : await actions.unpark(name);
  // A day's puzzle counts for the streak if it was begun on that day, however late it is solved.
  const wasBegunInTime = !!attempt && !attempt.origin.late && isBegun(attempt);
  const late = (dayIn(name) ?? today) < today && !wasBegunInTime;
  const isSame = attempt?.game.seed === seed && (!late || attempt.origin.late);
  if (isSame && !conflict && wouldResume(attempt, context))
    return { type: 'found', journal: attempt };
  // A hint is remembered until the puzzle is solved.
  const ranked = !attempt || attempt.origin.ranked || attempt.game.outcome === 'victory';
  const origin = { ranked, setup: name, ...(late && { late }) };
  return { type: 'found', journal: context.store.begin('puzzle', fresh, origin) };
}
