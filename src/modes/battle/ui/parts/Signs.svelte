<script lang="ts">
  import Emblem from '../art/Emblem.svelte';
  import Blocked from './Blocked.svelte';
  import PoolGems from './PoolGems.svelte';
  import { printValue, type Sign } from './signs';

  /** `plated` is for signs that lie on a drawing. */
  const { signs, plated = false }: { signs: readonly Sign[]; plated?: boolean } = $props();
</script>

{#each signs as { icon, value = '', arrows = [], blocked, pool, backfires }, index (index)}
  <b class={{ backfires, plated }}>
    <Emblem id={icon} />{printValue(value)}
    {#each arrows as arrow, at (at)}<span class="arrow row"><Emblem id={arrow} /></span>{/each}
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

  .plated {
    padding-inline-end: var(--space-2-em);
    border-radius: var(--radius-sm);
    background: var(--plate);
    line-height: 1;
    --emblem: 1.35em;
  }

  .arrow {
    margin-inline-start: calc(var(--space-1-em) * -1);
    --emblem: 0.95em;
  }

  .backfires {
    color: var(--danger);
  }
</style>
