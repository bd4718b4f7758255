/** Opens a draft from the Workshop to be tested. It is not saved, so it replaces no game. */
import type { ModeRoute } from '../../machines/app-context';
import { definitionOf } from '../kit/define-mode';
import type { Editable } from '../kit/workshop/editable';
import { download } from '../platform/download';
import type { Found, OpenContext } from '../platform/session/open-slot';
import { draftIn } from '../platform/storage/drafts';
import { memoryJournal } from '../platform/storage/saved-game';

/** Null unless the draft is here. An address that was copied during a test is an ordinary link. */
export async function openTest(route: ModeRoute, context: OpenContext): Promise<Found | null> {
  const draft = draftIn(context.store.getSnapshot().drafts, route.draft);
  const { loadEditable } = definitionOf(route.mode);
  if (draft?.mode !== route.mode || !loadEditable) return null;
  const editable = (await download(loadEditable())).editable as Editable;
  // As it is now, which after a win is not as the address has it.
  const { setup } = draft;
  const game = await editable.deal(setup, context.signal);
  return {
    type: 'found',
    journal: memoryJournal(game, { ranked: true, setup, draft: route.draft }),
  };
}
