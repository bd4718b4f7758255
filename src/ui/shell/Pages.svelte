<!-- The screens that are not a game. Each loads when it is first opened. -->
<script lang="ts">
  import type { PageName } from '../../../machines/app';
  import type { Vault } from '../../storage/contract';
  import Lazy from '../parts/Lazy.svelte';

  interface Props {
    page: PageName;
    query: string;
    vault: Vault;
    oninspect: () => void;
  }

  const { page, query, vault, oninspect }: Props = $props();
</script>

{#if page === 'help'}
  <Lazy load={() => import('../help/Help.svelte')} props={{}} />
{:else if page === 'stats'}
  <Lazy load={() => import('../stats/Stats.svelte')} props={{ vault }} />
{:else if page === 'settings'}
  <Lazy load={() => import('../settings/Settings.svelte')} props={{ vault, oninspect }} />
{:else if page === 'replay'}
  <Lazy load={() => import('../replay/Replay.svelte')} props={{ query, vault }} />
{/if}
