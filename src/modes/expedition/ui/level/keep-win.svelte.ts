import { untrack } from 'svelte';
import { eventsOfType } from '../../../../engine/events';
import type { Move } from '../../../../engine/board';
import { saveDraft } from '../../../../kit/workshop/drafts';
import { draftIn } from '../../../../platform/storage/drafts';
import type { Store } from '../../../../platform/storage/store';
import { printCode, readCode } from '../../rules/code';
import { areGoalsMet } from '../../rules/goals';
import type { LevelGame } from '../../rules/level';
import { scoreToBeat } from '../../rules/made';
import type { LevelSession } from './level-session';

/** In a test, puts the maker's best winning game into the draft. Call it as the screen starts. */
export function keepWin(store: Store, { journal, turn }: LevelSession): void {
  const { draft: id, setup } = journal.origin;
  if (id === undefined || setup === undefined) return;
  const moves: Move[] = [];

  function keep({ seed, state }: LevelGame): void {
    const draft = draftIn(store.getSnapshot().drafts, id);
    // Another tab may have changed the level meanwhile.
    if (!draft || draft.setup !== setup) return;
    const won = { ...readCode(setup), win: { seed: Number(seed), moves } };
    const isBest = (scoreToBeat(won) ?? 0) > (state.toBeat ?? 0);
    if (isBest) saveDraft(store, draft.mode, printCode(won), id);
  }

  // As soon as the last goal is met, since the maker need not wait for the celebration.
  $effect(
    () =>
      turn.on('stepped', ({ events, game }) => {
        moves.push(...eventsOfType(events, 'swapped').map(({ move }) => move));
        const played = game as LevelGame;
        const isMet = eventsOfType(events, 'goalMet').length > 0 && areGoalsMet(played.state);
        if (isMet) untrack(() => keep(played));
      }).unsubscribe,
  );
}
