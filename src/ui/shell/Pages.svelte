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

  // eslint-disable-next-line svelte/no-unused-props, @typescript-eslint/no-unused-vars
  const { page, query, vault, oninspect }: Props = $props();
</script>

{#if page === 'help'}
  <Lazy load={() => import('../help/Help.svelte')} props={{}} />

  <!-- HOOK storage: stats and settings -->
{:else if page === 'replay'}
  <Lazy load={() => import('../replay/Replay.svelte')} props={{ query, vault }} />
{/if}
