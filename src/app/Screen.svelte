<!-- Shows whichever screen the app chart is on. A mode's have arrived by then. -->
<script lang="ts">
  import type { RunningApp } from '../kit/app';
  import MissingScreen from '../kit/downloads/MissingScreen.svelte';
  import { screensOf } from '../kit/mode-screens';
  import Lazy from '../kit/parts/Lazy.svelte';
  import { ARCADE_SCREENS } from '../modes/arcade/ui';
  import { followOtherTabs } from '../platform/storage/other-tabs';
  import Interruption from './Interruption.svelte';
  import { loadPage } from './pages';

  interface Props {
    app: RunningApp;
    oninspect: () => void;
  }

  const { app, oninspect }: Props = $props();
  const { store, session, snapshot } = $derived(app);
  const { route, today, setupFor } = $derived(snapshot.context);

  $effect(() => followOtherTabs(store));
</script>

{#if session}
  {#key session}
    {const Game = $derived(ARCADE_SCREENS[session.mode.id] ?? screensOf(session.mode.id).Game)}
    <Game {app} {session} />
  {/key}
{:else if snapshot.hasTag('choosing') && setupFor}
  {const { Setup } = $derived(screensOf(setupFor))}
  <Setup {app} />
{:else if snapshot.hasTag('page') && route.type === 'page'}
  {#key route}
    <Lazy
      load={() => loadPage(route.page)}
      props={{ app, store, today, query: route.query, oninspect }}
    >
      {#snippet failed()}<MissingScreen />{/snippet}
    </Lazy>
  {/key}
{:else}
  <Interruption {app} />
{/if}
