<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import Blocked from './Blocked.svelte';
  import PoolGems from './PoolGems.svelte';
  import { printValue, type Sign } from './signs';

  const { signs }: { signs: readonly Sign[] } = $props();
</script>

{#each signs as { icon, value = '', blocked, pool, backfires }, index (index)}
  <b class={{ backfires }}>
    <Emblem id={icon} />{printValue(value)}
    {#if blocked}<Blocked amount={blocked} />{/if}
    {#if pool}<PoolGems {pool} />{/if}
  </b>
{/each}

<style>
  b {
    display: inline-flex;
    gap: var(--space-1-em);
    align-items: center;
    white-space: nowrap;
    text-shadow: 0 1px 2px var(--well);
  }

  .backfires {
    color: var(--danger);
  }
</style>
