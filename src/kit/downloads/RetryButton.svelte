<!-- The one way to try a failed download again. -->
<script lang="ts">
  import type { DownloadError } from '../../platform/download';
  import { retryDownload } from './retry';

  interface Props {
    error: DownloadError;
    /** Asks again without leaving the page. It is used only if that can work. */
    onretry?: () => void;
  }

  const { error, onretry }: Props = $props();
  let button = $state<HTMLElement>();
  let status = $state('');

  /** The button is about to go, and would take the focus with it. */
  function askAgain(): void {
    if (document.activeElement === button) {
      const around = button.closest('dialog, [role="dialog"], [aria-labelledby], main');
      const title = (around ?? document).querySelector<HTMLElement>('h1, h2');
      title?.setAttribute('tabindex', '-1');
      title?.focus({ preventScroll: true });
    }
    onretry?.();
  }

  async function onclick(): Promise<void> {
    status = 'Trying…';
    status = (await retryDownload(error, onretry && askAgain)) ? '' : 'Still no connection.';
  }
</script>

<span class="retry">
  <button type="button" class="button primary" bind:this={button} {onclick}>Try again</button>
  <small class="text-2xs" aria-live="polite">{status}</small>
</span>

<style>
  .retry {
    display: inline-grid;
    flex: none;
    justify-items: center;
  }
</style>
