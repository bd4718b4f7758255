<!-- Stands where something should have been. It names the cause, and a download can be retried. -->
<script lang="ts">
  import { DownloadError } from '../../platform/download';
  import { joinSentences } from '../../platform/language/format';
  import { describeError } from '../../platform/words/problems';
  import RetryButton from './RetryButton.svelte';

  interface Props {
    error: unknown;
    /** A sentence to say first: what is missing. */
    lead?: string;
    /** And one to end with. */
    after?: string;
    onretry?: () => void;
  }

  const { error, lead, after, onretry }: Props = $props();
</script>

<div class="failure row wrap">
  <p role="alert">{joinSentences([lead, describeError(error), after])}</p>
  {#if error instanceof DownloadError}<RetryButton {error} {onretry} />{/if}
</div>

<style>
  .failure {
    gap: var(--space-3) var(--space-4);
    justify-content: center;
    font-size: var(--font-sm);
    line-height: 1.25;
    text-align: start;
  }

  p {
    flex: 1 1 8rem;
  }
</style>
