<script lang="ts">
  import { t } from '../../platform/language/t';
  import type { RunningApp } from '../app';
  import Button from '../parts/Button.svelte';

  const { app }: { app: RunningApp } = $props();
  const { muted } = $derived(app.settings);
</script>

<Button
  label={muted ? t('Unmute') : t('Mute')}
  icon={muted ? 'muted' : 'sound'}
  onclick={() => app.store.changeSettings({ muted: !muted })}
/>
