<!-- `#/workshop`: the list, or the editor if the address names a draft or a level to copy. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { InputError } from '../../engine/input-error';
  import type { RunningApp } from '../../kit/app';
  import Message from '../../kit/navigation/Message.svelte';
  import { editorAddress, WORKSHOP } from '../../kit/workshop/drafts';
  import { t } from '../../platform/language/t';
  import { rewriteAddress } from '../../platform/links/back-button';
  import { readField } from '../../platform/links/setups';
  import { draftIn } from '../../platform/storage/drafts';
  import { describeError } from '../../platform/words/problems';
  import DraftList from './DraftList.svelte';
  import { allEditables, editableFor, startDraft } from './editables';
  import Editor from './Editor.svelte';

  const props: { app: RunningApp; query: string } = $props();
  // Each address gets a page of its own.
  const { app, query } = untrack(() => ({ ...props }));

  /** The copy's own address takes the place of this one, so that a reload makes no second copy. */
  function copyOriginal(): string | InputError | undefined {
    try {
      for (const each of allEditables()) {
        const setup = each.originalIn?.(query);
        if (setup === undefined) continue;
        const id = startDraft(app.store, each.mode, setup);
        rewriteAddress(editorAddress(id));
        return id;
      }
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  }

  const asked = readField(query, 'edit') ?? copyOriginal();
  const id = typeof asked === 'string' ? asked : undefined;
  const draft = $derived(draftIn(app.drafts, id));
  const editable = $derived(draft && editableFor(draft));
</script>

{#snippet refusal(text: string)}
  <Message title={t('That link won’t open')} {text}>
    <a class="button primary" href={WORKSHOP}>{t('Open the Workshop')}</a>
  </Message>
{/snippet}

{#each allEditables() as { mode, Defs } (mode)}<Defs />{/each}

{#if id && draft && editable}
  <Editor {app} {id} {editable} stored={draft.setup} />
{:else if id}
  {@render refusal(
    t(
      'That level or puzzle is not in the Workshop on this device. To send one, use Share in its editor.',
    ),
  )}
{:else if asked}
  {@render refusal(describeError(asked))}
{:else}
  <DraftList {app} />
{/if}
