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
    gap: clamp(0.35em, 1.4cqh, 1em);
    min-width: 0;
    max-width: 34em;
    margin: 0 auto;
    padding: 0 8px 0.5em;
  }

  @container stage (min-width: 600px) and (min-height: 800px) {
    div {
      padding-block: 0.5em 1.5em;
      font-size: 1.25em;
    }
  }

  @container stage (min-aspect-ratio: 5/4) {
    div {
      max-width: 58em;
    }
  }
</style>
