<script lang="ts">
  import { linkStately, statelyAddress, type LinkStatus } from './stately';
  import type { Watch } from './watch.svelte';

  const { watch }: { watch: Watch } = $props();

  const host = statelyAddress()?.host ?? 'stately.ai';
  const NOTES: Readonly<Record<LinkStatus, string>> = {
    unlinked: '',
    offline: 'This device is offline, so the site cannot open. Everything else here still works.',
    blocked: 'The browser blocked the pop-up. Allow pop-ups for this site, then try again.',
    badAddress: 'The address set for the inspector is not a page on this device.',
    waiting: `Waiting for ${host} to answer. If its window shows an error, check the connection.`,
    linked: `Connected to ${host}.`,
    closed: 'Its window was closed.',
    failed: 'The connection could not be loaded. Reload the game, then try again.',
  };

  let status = $state<LinkStatus>('unlinked');
  let unlink: (() => void) | undefined;
  const isOpen = $derived(status === 'waiting' || status === 'linked');

  function toggle(): void {
    if (isOpen) unlink?.();
    else unlink = linkStately(watch, (next) => (status = next));
  }

  $effect(() => () => unlink?.());
</script>

<button class="button" onclick={toggle}>
  {isOpen ? 'Disconnect from Stately' : 'Connect to Stately (outside site)'}
</button>
<p role="status">{NOTES[status]}</p>
<p class="soft">
  This opens {host}, an outside site, in a new window. It is sent the charts and all that happens in
  them until you disconnect or close the inspector.
</p>
