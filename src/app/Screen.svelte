<!-- Shows whichever screen the app chart is on. All but Classic's load when first opened. -->
<script lang="ts">
  import type { RunningApp } from '../kit/app';
  import MissingScreen from '../kit/downloads/MissingScreen.svelte';
  import Lazy from '../kit/parts/Lazy.svelte';
  import ClassicScreen from '../modes/arcade/ui/ClassicScreen.svelte';
  import { followOtherTabs } from '../platform/storage/other-tabs';
  import { GAME_SCREENS } from './game-screens';
  import Interruption from './Interruption.svelte';

  interface Props {
    app: RunningApp;
    oninspect: () => void;
  }

  const { app, oninspect }: Props = $props();
  const { store, session, snapshot } = $derived(app);
  const route = $derived(snapshot.context.route);

  $effect(() => followOtherTabs(store));
</script>

{#snippet failed()}<MissingScreen />{/snippet}

{#if session}
  {const load = $derived(GAME_SCREENS[session.mode.id])}
  {#key session}
    {#if load}<Lazy {load} props={{ app, session }} {failed} />{:else}<ClassicScreen
        {app}
        {session}
      />{/if}
  {/key}
{:else if snapshot.hasTag('choosing')}
  <Lazy load={() => import('../modes/battle/ui/ClassChoice.svelte')} props={{ app }} {failed} />
{:else if snapshot.hasTag('page') && route.type === 'page'}
  {#key route}
    {#if route.page === 'help'}
      <Lazy load={() => import('../pages/help/Help.svelte')} props={{}} {failed} />
    {:else if route.page === 'open'}
      <Lazy load={() => import('../pages/open-link/OpenLink.svelte')} props={{}} {failed} />
    {:else if route.page === 'stats'}
      <Lazy
        load={() => import('../pages/statistics/Stats.svelte')}
        props={{ store, today: snapshot.context.today }}
        {failed}
      />
    {:else if route.page === 'settings'}
      <Lazy
        load={() => import('../pages/settings/Settings.svelte')}
        props={{ store, oninspect }}
        {failed}
      />
    {:else if route.page === 'expedition'}
      <Lazy
        load={() => import('../modes/expedition/ui/map/ExpeditionMap.svelte')}
        props={{ app }}
        {failed}
      />
    {:else if route.page === 'puzzles'}
      <Lazy load={() => import('../modes/puzzles/ui/PuzzleList.svelte')} props={{ app }} {failed} />
    {:else}
      <Lazy
        load={() => import('../pages/replay/Replay.svelte')}
        props={{ query: route.query, store }}
        {failed}
      />
    {/if}
  {/key}
{:else}
  <Interruption {app} />
{/if}
