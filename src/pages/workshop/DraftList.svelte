<!-- The player's levels and puzzles, latest first, and the ways to start another. -->
<script lang="ts">
  import type { RunningApp } from '../../kit/app';
  import ModeLinks from '../../kit/navigation/ModeLinks.svelte';
  import Announcer from '../../kit/parts/Announcer.svelte';
  import Button from '../../kit/parts/Button.svelte';
  import Page from '../../kit/parts/Page.svelte';
  import { editorAddress } from '../../kit/workshop/drafts';
  import type { Editable } from '../../kit/workshop/editable';
  import { t } from '../../platform/language/t';
  import CopyDialog from './CopyDialog.svelte';
  import DraftCard from './DraftCard.svelte';
  import { allEditables, startDraft } from './editables';

  const { app }: { app: RunningApp } = $props();
  const { store } = $derived(app);
  const drafts = $derived(Object.entries(app.drafts).sort(([, a], [, b]) => b.edited - a.edited));
  let isCopying = $state(false);

  function start({ mode }: Editable, setup: string): void {
    location.hash = editorAddress(startDraft(store, mode, setup));
  }
</script>

<Page title={t('Workshop')}>
  <section class="panel stack start">
    <p>
      {t(
        'Paint a level or a puzzle, find out how hard it is, and send it to a friend as a link. Your work is saved on this device as you go.',
      )}
    </p>
    <div class="buttons">
      {#each allEditables() as editable, index (editable.mode)}
        <Button
          icon="add"
          primary={index === 0}
          label={t(editable.words.add)}
          onclick={() => start(editable, editable.blank)}
        />
      {/each}
      <Button icon="copy" label={t('Start from a copy')} onclick={() => (isCopying = true)} />
    </div>
  </section>

  {#if drafts.length > 0}
    <ul aria-label={t('Your levels and puzzles')}>
      {#each drafts as [id, draft] (id)}<DraftCard {id} {draft} {store} />{/each}
    </ul>
  {:else}
    <p class="soft centred">{t('What you make, and what you keep from friends, will be here.')}</p>
  {/if}
  <div class="tabs foot well"><ModeLinks layout="tabs" /></div>
  <Announcer />
</Page>

{#if isCopying}
  <CopyDialog profile={app.profile} oncopy={start} onclose={() => (isCopying = false)} />
{/if}

<style>
  .start {
    gap: var(--space-5);
    padding: var(--space-5);
  }

  .buttons :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-4);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-5);
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .tabs {
    justify-self: center;
    width: min(100%, 30rem);
    padding: var(--space-2);
  }
</style>
