<script lang="ts">
  import type { ModeId } from '../../engine/game';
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
      href="#/{listPage ?? mode}"
      aria-current={mode === current ? 'page' : undefined}
      onclick={() => (isOpen = false)}
    >
      <ModeEmblem {mode} />
      <span>
        <b>{name}</b>
        {#if withSummary}<small>{tagline}</small>{/if}
      </span>
    </a>
  {/each}
{/snippet}

<nav class={layout} aria-label="Modes">
  {#if layout === 'list'}
    {@render links(saved, true)}
  {:else}
    <div>
      <button
        aria-expanded={isOpen}
        aria-current={currentShared ? 'true' : undefined}
        bind:this={sharedButton}
        onclick={() => (isOpen = !isOpen)}
      >
        <ModeEmblem mode={(currentShared ?? sharing[0]).id} /> <b>{sharing[0].sharedTab}</b>
      </button>
      {#if isOpen}<div class="list panel">{@render links(sharing, true)}</div>{/if}
    </div>
    {@render links(withOwnTab, false)}
  {/if}
</nav>

<style>
  .tabs {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    font-size: 0.75rem;
    --emblem: 1.8rem;
  }

  .tabs > * {
    flex: 1 1 var(--touch);
  }

  .list {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    font-size: 1rem;
    text-align: left;
    --emblem: 2.2rem;
  }

  .panel {
    position: absolute;
    bottom: calc(100% + 0.3rem);
    z-index: 4;
    width: min(18rem, 100%);
    padding: 0.4rem;
  }

  a,
  button {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    width: 100%;
    min-height: var(--touch);
    padding: 0.15rem 0.5rem;
    border: 1px solid transparent;
    border-radius: 0.75rem;
    background: none;
    color: var(--text);
    line-height: 1.2;
    text-decoration: none;
    cursor: pointer;
  }

  .tabs > a,
  button {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.3rem 0;
    white-space: nowrap;
  }

  :is(a, button):hover,
  :is(a, button)[aria-current] {
    border-color: var(--line);
    background: #2a2158;
  }

  [aria-current] b {
    color: var(--gold);
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: 0.8rem;
  }
</style>
