<script lang="ts">
  import { onMount } from 'svelte';
  import { msg } from '../../engine/message';
  import InstallSteps from '../../kit/backup/InstallSteps.svelte';
  import Trans from '../../kit/parts/Trans.svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { t } from '../../platform/language/t';
  import { browserThatForgets } from '../../platform/offline/apple';
  import { installation } from '../../platform/offline/install.svelte';
  import { acceptUpdate, checkOfflineCopy, updates } from '../../platform/offline/updates.svelte';

  const offline = $derived.by(() => {
    if (updates.offlineReady) return t('Ready to play offline');
    return navigator.serviceWorker ? t('Not yet ready to play offline') : t('No offline play here');
  });

  onMount(() => void checkOfflineCopy());

  function install({ currentTarget }: MouseEvent): void {
    // The button is about to go, and would take the focus with it.
    (currentTarget as Element).closest('section')?.querySelector('h2')?.focus();
    installation.start();
  }
</script>

<Section title={t('App')} aside={offline}>
  {#if installation.done}
    <p class="soft">{t('GemMatch is installed on this device.')}</p>
  {:else if installation.offered}
    <p class="soft">
      {t('Give GemMatch its own icon and window. You need no app store and no account.')}
    </p>
    <button class="button primary" onclick={install}>{t('Install GemMatch')}</button>
  {:else if browserThatForgets()}
    <InstallSteps />
  {:else if window.isSecureContext === false}
    <p class="soft">
      {t('To install the game or play offline, open it at an address that starts with https.')}
    </p>
  {:else}
    <p class="soft">
      <Trans
        message={msg(
          'To keep GemMatch at hand, look for <b>Install</b> or <b>Add to Home Screen</b> in the browser’s menu.',
        )}
      />
    </p>
  {/if}
  {#if updates.available}
    <button class="button primary" onclick={acceptUpdate}>{t('Switch to the new version')}</button>
  {/if}
</Section>
