<script lang="ts">
  import { printContext } from './print';
  import type { Watched } from './watch.svelte';

  const { watched }: { watched: Watched | undefined } = $props();
</script>

{#if watched}
  <h3 class="label">Context of {watched.name}</h3>
  <pre>{printContext(watched.snapshot.context)}</pre>
{:else}
  <p class="soft">That chart is not running, so it has no context.</p>
{/if}

<style>
  pre {
    margin: 0;
    font: var(--font-2xs) / 1.4 var(--fixed-width);
    white-space: pre-wrap;
  }
</style>
