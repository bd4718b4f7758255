<!-- Every screen but a board mode's. Each loads when it is first opened. -->
<script lang="ts">
  import Lazy from '../parts/Lazy.svelte';
  import type { RunningApp } from './app.svelte';
  import Interruption from './Interruption.svelte';

  interface Props {
    app: RunningApp;
    oninspect: () => void;
  }

  const { app, oninspect }: Props = $props();
  const { vault, session } = $derived(app);
  const route = $derived(app.snapshot.context.route);
  const state = $derived(app.snapshot.value);
</script>

{#if session}
  {#key session}
    <Lazy load={() => import('../battle/BattleScreen.svelte')} props={{ app, session }} />
  {/key}
{:else if state === 'choosing'}
  <Lazy load={() => import('../battle/ClassChoice.svelte')} props={{ app }} />
{:else if state === 'page' && route.type === 'page'}
  {#key route}
    {#if route.page === 'help'}
      <Lazy load={() => import('../help/Help.svelte')} props={{}} />
    {:else if route.page === 'stats'}
      <Lazy load={() => import('../stats/Stats.svelte')} props={{ vault }} />
    {:else if route.page === 'settings'}
      <Lazy load={() => import('../settings/Settings.svelte')} props={{ vault, oninspect }} />
    {:else}
      <Lazy load={() => import('../replay/Replay.svelte')} props={{ query: route.query, vault }} />
    {/if}
  {/key}
{:else}
  {#key state}<Interruption {app} />{/key}
{/if}
