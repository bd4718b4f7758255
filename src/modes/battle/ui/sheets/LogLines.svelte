<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import { logLine } from '../../text/log';
  import type { LogEntry } from '../log.svelte';

  const { entries }: { entries: readonly LogEntry[] } = $props();
</script>

<ol class="soft">
  {#each entries as { id, event } (id)}
    <li class={event.type}>{logLine(event)}</li>
  {:else}
    <li>{t('Every hit is explained here as it happens.')}</li>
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
