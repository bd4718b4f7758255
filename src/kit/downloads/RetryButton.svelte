<!-- The one way to try a failed download again. -->
<script lang="ts">
  import { msg, type Message } from '../../engine/message';
  import type { DownloadError } from '../../platform/download';
  import { t } from '../../platform/language/t';
  import { retryDownload } from './retry';

  interface Props {
    error: DownloadError;
    /** Asks again without leaving the page. It is used only if that can work. */
    onretry?: () => void;
  }

  const { error, onretry }: Props = $props();
  let button = $state<HTMLElement>();
  let status = $state.raw<Message>();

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
    status = msg('Trying…');
    status = (await retryDownload(error, onretry && askAgain))
      ? undefined
      : msg('Still no connection.');
  }
</script>

<span class="retry">
  <button type="button" class="button primary" bind:this={button} {onclick}>
    {t('Try again')}
  </button>
  <small class="text-2xs" aria-live="polite">{status && t(status)}</small>
</span>

<style>
  .retry {
    display: inline-grid;
    flex: none;
    justify-items: center;
  }
</style>
