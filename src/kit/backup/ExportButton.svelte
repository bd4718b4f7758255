<!-- Exports a backup, and says what came of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../platform/language/t';
  import Failure from '../downloads/Failure.svelte';
  import { describeExport, needsAttention, NOT_EXPORTED, type Exporter } from './exporter.svelte';

  interface Props {
    exporter: Exporter;
    /** Other buttons for its row. */
    children?: Snippet;
    /** What those have to say, while the export says nothing. */
    status?: string;
  }

  const { exporter, children, status = '' }: Props = $props();
  const { outcome } = $derived(exporter);
</script>

<div class="export">
  <div class="buttons">
    <button class="button" onclick={exporter.run}>
      {outcome?.type === 'needsPress' ? t('Save backup') : t('Export backup')}
    </button>
    {@render children?.()}
  </div>
  <p role="status" class={outcome && needsAttention(outcome) ? 'text-danger' : 'text-good'}>
    {#if !outcome}{status}{:else if outcome.type !== 'failed'}{describeExport(outcome)}{/if}
  </p>
  {#if outcome?.type === 'failed'}
    <div class="failed text-danger"><Failure error={outcome.error} lead={t(NOT_EXPORTED)} /></div>
  {/if}
</div>

<style>
  .buttons > :global(.button) {
    flex: 1 1 auto;
  }

  p:not(:empty),
  .failed {
    margin-block-start: var(--space-5);
  }
</style>
