<script lang="ts">
  import { filterLog, LONGEST_LOG } from './log';
  import type { Watch } from './watch.svelte';

  let { watch, query = $bindable() }: { watch: Watch; query: string } = $props();
  const entries = $derived(filterLog(watch.log, query));
</script>

<div class="filter">
  <input
    class="field grow"
    type="search"
    aria-label="Filter the log"
    placeholder="Filter the last {LONGEST_LOG} events"
    bind:value={query}
  />
  <button class="button" onclick={watch.clearLog}>Clear</button>
</div>
{#if entries.length === 0}
  <p class="soft">
    {watch.log.length > 0 ? 'No event has all of those words.' : 'No events yet. Make a move.'}
  </p>
{/if}
<ol aria-label="Events, newest first">
  {#each entries as { order, actor, event, payload, route, effects } (order)}
    <li>
      <p>
        <span class="text-accent">{actor}</span> <b>{event}</b> <span class="soft">{payload}</span>
      </p>
      <p class="text-gold">{route}</p>
      {#each effects as effect, index (index)}<p class="effect soft">{effect}</p>{/each}
    </li>
  {/each}
</ol>

<style>
  .filter {
    display: flex;
    gap: var(--space-3);
  }

  input::placeholder {
    color: var(--text-soft);
  }

  ol {
    font: var(--font-2xs) / 1.4 var(--fixed-width);
  }

  li {
    padding: var(--space-2) 0;
    border-block-start: 1px solid var(--line);
    /* Most rows are out of sight, and a cascade adds one at every step. */
    content-visibility: auto;
    contain-intrinsic-block-size: auto 3.5rem;
  }

  .effect {
    padding-inline-start: 4ch;
    text-indent: -2ch;
  }
</style>
