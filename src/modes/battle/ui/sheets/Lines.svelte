<!-- A few short facts on a panel. -->
<script lang="ts">
  import Entry from './Entry.svelte';
  import type { Line } from './line';

  const { label, lines }: { label: string; lines: readonly Line[] } = $props();
</script>

{#if lines.length > 0}<section class="panel stack" aria-label={label}>
    {#each lines as line, index (index)}<Entry {...line} />{/each}
  </section>{/if}

<style>
  section {
    gap: clamp(var(--space-2-em), 2cqh - var(--space-5-em), var(--space-4-em)) var(--space-7-em);
    padding: clamp(var(--space-2-em), 2cqh - var(--space-4-em), var(--space-5-em)) var(--space-4-em);
    font-size: clamp(var(--font-sm-em), 1.8cqh, var(--font-md-em));
  }

  @container stage (--shortest) {
    section {
      display: flex;
      flex-wrap: wrap;
    }

    section :global(p) {
      font-size: var(--font-2xs);
      line-height: 1.18;
    }
  }
</style>
