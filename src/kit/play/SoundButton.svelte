<script lang="ts">
  import type { RunningApp } from '../app';
  import Icon from '../parts/Icon.svelte';

  const { app }: { app: RunningApp } = $props();
  const { muted } = $derived(app.settings);
</script>

<button class="button" onclick={() => app.store.changeSettings({ muted: !muted })}>
  <Icon name={muted ? 'muted' : 'sound'} />
  {muted ? 'Unmute' : 'Mute'}
</button>
