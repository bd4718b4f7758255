<script lang="ts">
  import type { LogEntry } from '../log.svelte';

  const { entries }: { entries: readonly LogEntry[] } = $props();
</script>

<ol class="soft">
  {#each entries as { id, type, text } (id)}
    <li class={type}>{text}</li>
  {:else}
    <li>Every hit is explained here as it happens.</li>
  {/each}
</ol>

<style>
  .hit,
  .defeated {
    color: var(--text);
  }

  .turnStarted,
  .roomEntered {
    color: var(--accent);
    font-weight: 700;
  }

  .comboStarted,
  .comboProgressed,
  .comboCompleted {
    color: var(--gold);
  }
</style>
