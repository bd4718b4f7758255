<!-- The hero's relics, as many as fit. Those that count come first. -->
<script lang="ts">
  import type { Hero } from '../../rules/state';
  import { countOf, relicsOf } from '../../view';
  import Emblem from '../art/Emblem.svelte';
  import { shortCount } from '../parts/signs';

  const { hero }: { hero: Hero } = $props();
</script>

<span class="wrap" data-relics>
  {#each relicsOf(hero) as relic (relic.id)}
    {const count = $derived(countOf(hero, relic))}
    <b class={['row', { counts: count }]} data-relic={relic.id}>
      <Emblem id={relic.id} />{count && shortCount(count)}
    </b>
  {/each}
</span>

<style>
  span {
    flex: 1 1 3em;
    gap: 0 var(--space-2-em);
    justify-content: flex-end;
    height: 1.3em;
    overflow: hidden;
  }

  .counts {
    order: -1;
    margin-inline-end: var(--space-1-em);
  }
</style>
