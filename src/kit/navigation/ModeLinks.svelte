<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { t } from '../../platform/language/t';
  import ModeEmblem from '../art/ModeEmblem.svelte';
  import { allDefinitions, inTabOrder, type ModeDefinition } from '../define-mode';

  interface Props {
    current?: ModeId;
    /** A row of emblems, or a list of every mode that also says what each is. */
    layout: 'tabs' | 'list';
  }

  const { current, layout }: Props = $props();

  const sharing = allDefinitions().filter(({ sharedTab }) => sharedTab);
  const withOwnTab = inTabOrder().filter(({ tab }) => tab);
  const saved = allDefinitions().filter(({ isSaved }) => isSaved);

  const currentShared = $derived(sharing.find(({ id }) => id === current));
  let sharedButton = $state<HTMLElement>();
  let isOpen = $state(false);

  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Escape' || !isOpen) return;
    isOpen = false;
    sharedButton?.focus();
  }

  /** A link closes it with its click, which closing any sooner would prevent. */
  function closeIfOutside({ target }: Event): void {
    if (!sharedButton?.parentElement?.contains(target as Node)) isOpen = false;
  }
</script>

<svelte:window {onkeydown} onpointerdowncapture={closeIfOutside} onfocusin={closeIfOutside} />

{#snippet links(modes: readonly ModeDefinition[], withSummary: boolean)}
  {#each modes as { id: mode, name, tagline, listPage } (mode)}
    <a
      class="row"
      href="#/{listPage ?? mode}"
      aria-current={mode === current ? 'page' : undefined}
      onclick={() => (isOpen = false)}
    >
      <ModeEmblem {mode} />
      <span>
        <b>{t(name)}</b>
        {#if withSummary}<small class="soft">{t(tagline)}</small>{/if}
      </span>
    </a>
  {/each}
{/snippet}

<nav class={[layout, { columns: layout === 'list' }]} aria-label={t('Modes')}>
  {#if layout === 'list'}
    {@render links(saved, true)}
  {:else}
    <div>
      <button
        class="row"
        aria-expanded={isOpen}
        aria-current={currentShared ? 'true' : undefined}
        bind:this={sharedButton}
        onclick={() => (isOpen = !isOpen)}
      >
        <ModeEmblem mode={(currentShared ?? sharing[0]).id} />
        <b>{t(sharing[0].sharedTab ?? sharing[0].name)}</b>
      </button>
      {#if isOpen}<div class="list panel columns">{@render links(sharing, true)}</div>{/if}
    </div>
    {@render links(withOwnTab, false)}
  {/if}
</nav>

<style>
  .tabs {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    font-size: var(--font-2xs);
    --emblem: 1.8rem;
  }

  .tabs > * {
    flex: 1 1 var(--touch);
  }

  .list {
    font-size: var(--font-md);
    text-align: start;
    --emblem: 2.2rem;
    --column: 15rem;
  }

  .panel {
    position: absolute;
    inset-block-end: calc(100% + 0.3rem);
    z-index: 4;
    width: min(18rem, 100%);
    padding: var(--space-3);
  }

  a,
  button {
    gap: var(--space-5);
    width: 100%;
    min-height: var(--touch);
    padding: var(--space-1) var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius-md);
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
  }

  .tabs > a,
  button {
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-2) 0;
    white-space: nowrap;
  }

  :is(a, button):hover,
  :is(a, button)[aria-current] {
    border-color: var(--line);
    background: var(--panel-raised);
  }

  [aria-current] b {
    color: var(--gold);
  }

  small {
    display: block;
    font-size: var(--font-xs);
  }
</style>
