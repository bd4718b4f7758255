/** What a play screen offers for a level or puzzle from the Workshop. */
import { msg } from '../../engine/message';
import { t } from '../../platform/language/t';
import { idOfDraft } from '../../platform/storage/drafts';
import type { GameScreenProps } from '../app';
import { announce } from '../parts/announcer.svelte';
import { editorAddress, saveDraft, WORKSHOP } from './drafts';

/** As `Button` takes it. */
interface Action {
  readonly label: string;
  readonly icon: 'back' | 'check' | 'add' | 'edit';
  readonly href?: string;
  readonly onclick?: () => void;
}

/** A test leads back to its editor. Any other game can be kept and remixed. */
export type DesignActions =
  | { readonly editor: Action; readonly keep?: undefined; readonly remix?: undefined }
  | { readonly editor?: undefined; readonly keep: Action; readonly remix: Action };

/** Reactive. */
export function designActions({ app, session }: GameScreenProps): DesignActions {
  const { setup = '', draft } = session.journal.origin;
  if (draft !== undefined) {
    return { editor: { label: t('Back to the editor'), icon: 'back', href: editorAddress(draft) } };
  }

  const mode = session.mode.id;
  const isKept = idOfDraft(app.drafts, mode, setup) !== undefined;
  function keep(): void {
    saveDraft(app.store, mode, setup);
    announce(t('Kept in your Workshop.'));
  }
  function remix(): void {
    // The button outlasts the change of address, long enough for a second press.
    if (location.hash.startsWith(WORKSHOP)) return;
    location.hash = editorAddress(saveDraft(app.store, mode, setup));
  }
  return {
    keep: isKept
      ? { label: t(msg('Kept', 'a level that was sent has been saved')), icon: 'check' }
      : { label: t(msg('Keep', 'saves a level that was sent')), icon: 'add', onclick: keep },
    remix: {
      label: t(msg('Remix', 'opens a copy of a level in the editor')),
      icon: 'edit',
      onclick: remix,
    },
  };
}
