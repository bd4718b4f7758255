<!-- Shows whichever screen the app chart is on. Only the board modes' is in the first load. -->
<script lang="ts">
  import Lazy from '../parts/Lazy.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import type { RunningApp } from './app.svelte';

  interface Props {
    app: RunningApp;
    oninspect: () => void;
  }

  const { app, oninspect }: Props = $props();
</script>

{#if app.session?.entry.screen === 'board'}
  <PlayScreen {app} session={app.session} />
{:else if app.session || !app.snapshot.matches('opening')}
  <Lazy load={() => import('./OtherScreens.svelte')} props={{ app, oninspect }} />
{/if}
