/** Starts the editor's chart in the app's tree, with its mode's checks and the real storage. */
import { onDestroy } from 'svelte';
import { fromPromise } from 'xstate';
import { editorMachine, type EditorActor } from '../../../machines/editor';
import type { RunningApp } from '../../kit/app';
import { saveDraft } from '../../kit/workshop/drafts';
import type { Editable } from '../../kit/workshop/editable';

/** Call it as a component starts. If the chart was last on this draft, it goes on from there. */
export function openEditor(
  app: RunningApp,
  editable: Editable,
  draft: string,
  setup: string,
): EditorActor {
  const running = (): EditorActor | null => app.actor.getSnapshot().context.editor;
  if (running()?.getSnapshot().context.draft !== draft) {
    const logic = editorMachine.provide({
      actors: { rate: fromPromise(({ input, signal }) => editable.rate(input, signal)) },
      guards: {
        hasProblems: ({ context }) => editable.check(context.setup).length > 0,
        isRatingOld: ({ context: { setup, rated } }) =>
          setup !== rated && editable.playOf(setup) !== editable.playOf(rated),
      },
      actions: { save: ({ context }) => saveDraft(app.store, editable.mode, context.setup, draft) },
    });
    app.send({ type: 'OPEN_EDITOR', logic, input: { draft, setup, brush: editable.firstBrush } });
  }

  const editor = running();
  if (!editor) throw new Error('The editor could not be set up.');
  editor.send({ type: 'STORED', setup });
  editor.send({ type: 'RETURN' });
  // The next draft's editor may have taken its place already.
  onDestroy(() => running() === editor && editor.send({ type: 'LEAVE' }));
  return editor;
}
