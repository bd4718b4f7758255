<script lang="ts">
  import { onMount } from 'svelte';
  import Section from '../../kit/statistics/Section.svelte';
  import { browserThatForgets } from '../../platform/offline/apple';
  import { installation } from '../../platform/offline/install.svelte';
  import { acceptUpdate, checkOfflineCopy, updates } from '../../platform/offline/updates.svelte';
  import InstallSteps from './InstallSteps.svelte';

  const offline = $derived.by(() => {
    if (updates.offlineReady) return 'Ready to play offline';
    return navigator.serviceWorker ? 'Not yet stored for offline play' : 'No offline play here';
  });

  onMount(() => void checkOfflineCopy());

  function install({ currentTarget }: MouseEvent): void {
    // The button is about to go, and would take the focus with it.
    (currentTarget as Element).closest('section')?.querySelector('h2')?.focus();
    installation.start();
  }
</script>

<Section title="App" aside={offline}>
  {#if installation.done}
    <p class="soft">GemMatch is installed on this device.</p>
  {:else if installation.offered}
    <p class="soft">Give GemMatch its own icon and window. It needs no store and no account.</p>
    <button class="button primary" onclick={install}>Install GemMatch</button>
  {:else if browserThatForgets()}
    <InstallSteps />
  {:else if window.isSecureContext === false}
    <p class="soft">Browsers install the game and run it offline only from an https address.</p>
  {:else}
    <p class="soft">
      To keep GemMatch at hand, look for <b>Install</b> or <b>Add to Home Screen</b> in the browser’s
      menu.
    </p>
  {/if}
  {#if updates.available}
    <button class="button primary" onclick={acceptUpdate}>Switch to the new version</button>
  {/if}
</Section>
