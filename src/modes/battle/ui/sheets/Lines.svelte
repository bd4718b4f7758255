<!-- A few short facts on a panel. -->
<script lang="ts">
  import Entry from './Entry.svelte';
  import type { Line } from './line';

  const { label, lines }: { label: string; lines: readonly Line[] } = $props();
</script>

{#if lines.length > 0}<section class="panel" aria-label={label}>
    {#each lines as line, index (index)}<Entry {...line} />{/each}
  </section>{/if}

<style>
  section {
    display: grid;
    gap: clamp(0.2em, 2cqh - 0.6em, 0.5em) 1.5em;
    padding: clamp(0.25em, 2cqh - 0.5em, 0.7em) 0.6em;
    font-size: clamp(0.86em, 1.8cqh, 0.95em);
  }

  @container stage (max-height: 500px) {
    section {
      display: flex;
      flex-wrap: wrap;
    }
  }
</style>
