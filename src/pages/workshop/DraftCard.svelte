<!-- One level or puzzle in the list. Its name opens the editor. -->
<script lang="ts">
  import { msg } from '../../engine/message';
  import { announce } from '../../kit/parts/announcer.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import Dialog from '../../kit/parts/Dialog.svelte';
  import NameInput from '../../kit/parts/NameInput.svelte';
  import { takeFocus } from '../../kit/parts/take-focus';
  import { editorAddress, saveDraft } from '../../kit/workshop/drafts';
  import type { Editable } from '../../kit/workshop/editable';
  import { t } from '../../platform/language/t';
  import { LONGEST_TITLE } from '../../platform/links/name';
  import { printRoute } from '../../platform/links/routes';
  import type { Draft } from '../../platform/storage/drafts';
  import type { Store } from '../../platform/storage/store';
  import { editableFor, titleOf } from './editables';

  const { id, draft, store }: { id: string; draft: Draft; store: Store } = $props();
  const { mode, setup } = $derived(draft);
  const editable = $derived(editableFor(draft));
  const title = $derived(editable ? titleOf(editable, setup) : t('Cannot be opened'));
  const isPlayable = $derived(editable?.check(setup).length === 0);
  const titleId = $props.id();

  let dialog = $state<'rename' | 'delete' | null>(null);
  const close = (): null => (dialog = null);

  function copy({ rename }: Editable): void {
    saveDraft(store, mode, rename(setup, t('Copy of {title}', { title })));
    announce(t('The copy is first in the list.'));
  }

  function remove(): void {
    announce(t('{title} has been deleted.', { title }));
    store.changeDrafts({ [id]: null });
  }
</script>

<li class="panel stack" aria-labelledby={titleId}>
  {#if editable}
    <a class="row" href={editorAddress(id)}>
      <div class="picture"><editable.Board {setup} /></div>
      <div class="grow">
        <h2 id={titleId}><bdi>{title}</bdi></h2>
        <p class="soft text-sm">{t(editable.words.kind)}</p>
        {#if !isPlayable}<p class="text-gold text-sm">{t('Draft: not ready to play')}</p>{/if}
      </div>
    </a>
  {:else}
    <h2 id={titleId}>{title}</h2>
    <p class="soft text-sm">{t('It is damaged, or was made with a newer version of GemMatch.')}</p>
  {/if}
  <div class="tools">
    {#if editable}
      {#if isPlayable}
        <Button icon="play" label={t('Play')} href={printRoute({ type: 'mode', mode, setup })} />
      {/if}
      <Button icon="edit" label={t('Edit')} href={editorAddress(id)} />
      <Button icon="keys" label={t('Rename')} onclick={() => (dialog = 'rename')} />
      <Button
        icon="copy"
        label={t(msg('Copy', 'makes a second level like this one'))}
        onclick={() => copy(editable)}
      />
    {/if}
    <Button icon="delete" label={t('Delete')} onclick={() => (dialog = 'delete')} />
  </div>

  {#if dialog === 'rename' && editable}
    <Dialog title={t('Rename')} onclose={close}>
      <form class="row wrap" onsubmit={(event) => (event.preventDefault(), close())}>
        <NameInput
          name={editable.nameOf(setup)}
          longest={LONGEST_TITLE}
          aria-label={t(msg('Name', 'of a level or a puzzle'))}
          placeholder={t(editable.words.untitled)}
          onname={(name) =>
            // It keeps its place in the list, since a card that moved would lose its dialog's focus.
            store.changeDrafts({ [id]: { ...draft, setup: editable.rename(setup, name) } })}
          {@attach (input: HTMLInputElement) => void queueMicrotask(() => input.select())}
        />
        <button class="button primary">{t('Done')}</button>
      </form>
    </Dialog>
  {:else if dialog === 'delete'}
    <Dialog title={t('Delete {title}?', { title })} onclose={close}>
      <p class="soft">{t('This cannot be undone. Links that you have sent will still work.')}</p>
      <div class="buttons">
        <button class="button" onclick={close} {@attach takeFocus}>{t('Cancel')}</button>
        <button class="button primary" onclick={remove}>{t('Delete')}</button>
      </div>
    </Dialog>
  {/if}
</li>

<style>
  li {
    align-content: space-between;
    padding: var(--space-4);
    /* Each picture is a whole board, and there may be hundreds. */
    content-visibility: auto;
    contain-intrinsic-size: auto 11rem;
  }

  a {
    gap: var(--space-5);
    color: inherit;
    text-decoration: none;
  }

  .picture {
    flex: none;
    width: 104px;
  }

  h2 {
    font-size: var(--font-lg);
  }

  form {
    gap: var(--space-4);
  }
</style>
