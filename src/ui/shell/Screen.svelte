<!-- Shows whichever screen the app chart is on. -->
<script lang="ts">
  import Lazy from '../parts/Lazy.svelte';
  import PlayScreen from '../play/PlayScreen.svelte';
  import type { RunningApp } from './app.svelte';
  import Pages from './Pages.svelte';

  interface Props {
    app: RunningApp;
    oninspect: () => void;
  }

  const { app, oninspect }: Props = $props();
  const route = $derived(app.snapshot.context.route);
  const state = $derived(app.snapshot.value);
</script>

{#if app.session?.entry.screen === 'board'}
  <PlayScreen {app} session={app.session} />
{:else if app.session}
  {#key app.session}
    <Lazy
      load={() => import('../battle/BattleScreen.svelte')}
      props={{ app, session: app.session }}
    />
  {/key}
{:else if state === 'choosing'}
  <Lazy load={() => import('../battle/ClassChoice.svelte')} props={{ app }} />
{:else if state === 'page' && route.type === 'page'}
  {#key route}
    <Pages page={route.page} query={route.query} vault={app.vault} {oninspect} />
  {/key}
{:else if state !== 'opening'}
  {#key state}
    <Lazy load={() => import('./Interruption.svelte')} props={{ app }} />
  {/key}
{/if}
