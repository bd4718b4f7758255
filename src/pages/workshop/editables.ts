import type { ModeId } from '../../engine/game';
import { allDefinitions } from '../../kit/define-mode';
import { saveDraft } from '../../kit/workshop/drafts';
import { editableOf, type Editable } from '../../kit/workshop/editable';
import { t } from '../../platform/language/t';
import { idOfDraft, type Draft } from '../../platform/storage/drafts';
import type { Store } from '../../platform/storage/store';

export const allEditables = (): Editable[] =>
  allDefinitions().flatMap(({ id }) => editableOf(id) ?? []);

/** Undefined for a draft that this release cannot read. */
export function editableFor({ mode, setup }: Draft): Editable | undefined {
  const editable = editableOf(mode);
  return editable?.canRead(setup) ? editable : undefined;
}

export const titleOf = (editable: Editable, setup: string): string =>
  editable.nameOf(setup) || t(editable.words.untitled);

/** Gives its id. One that was started alike and never changed is used again. */
export function startDraft(store: Store, mode: ModeId, setup: string): string {
  const id = idOfDraft(store.getSnapshot().drafts, mode, setup);
  return saveDraft(store, mode, setup, id);
}
