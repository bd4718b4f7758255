/** Adding to the Workshop, and the way to what is in it. */
import type { ModeId } from '../../engine/game';
import { joinFields } from '../../platform/links/fields';
import { printRoute } from '../../platform/links/routes';
import { uniqueId } from '../../platform/storage/format';
import type { Store } from '../../platform/storage/store';

export const WORKSHOP = printRoute({ type: 'page', page: 'workshop', query: '' });

export const editorAddress = (id: string): string =>
  printRoute({ type: 'page', page: 'workshop', query: joinFields({ edit: id }) });

/** With no id, it adds a draft. It returns the id either way. */
export function saveDraft(store: Store, mode: ModeId, setup: string, id = uniqueId()): string {
  store.changeDrafts({ [id]: { mode, setup, edited: Date.now() } });
  return id;
}
