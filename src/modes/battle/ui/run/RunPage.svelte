<!-- The column that every screen outside a fight stands in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: clamp(0.25em, 0.9cqh, 0.6em);
    min-width: 0;
    max-width: 36em;
    margin: 0 auto;
    padding: 0 8px 0.4em;
  }

  @container stage (min-width: 600px) and (min-height: 800px) {
    div {
      padding: 0.5em 1em 1em;
      font-size: 1.25em;
    }
  }

  @container stage (min-aspect-ratio: 5/4) {
    div {
      max-width: 62em;
    }
  }
</style>
