<!-- The column that every screen outside a fight stands in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div class="grow">{@render children()}</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: clamp(var(--space-2-em), 0.9cqh, var(--space-4-em));
    min-width: 0;
    max-width: 36em;
    margin: 0 auto;
    padding: 0 var(--space-4-px) var(--space-3-em);
  }

  @container stage (--tablet) {
    div {
      padding: var(--space-4-em) var(--space-6-em) var(--space-6-em);
      font-size: var(--font-xl-em);
    }
  }

  @container stage (--landscape) {
    div {
      max-width: 62em;
    }
  }
</style>
