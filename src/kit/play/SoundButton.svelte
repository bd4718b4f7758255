<script lang="ts">
  import Icon from '../parts/Icon.svelte';
  import type { RunningApp } from '../app.svelte';

  const { app }: { app: RunningApp } = $props();
  const { muted } = $derived(app.settings);
</script>

<button class="button" onclick={() => app.store.changeSettings({ muted: !muted })}>
  <Icon name={muted ? 'muted' : 'sound'} />
  {muted ? 'Unmute' : 'Mute'}
</button>
