<!-- The hero's relics, as many as fit. Those that count come first. -->
<script lang="ts">
  import { useSqueeze } from '../../../../kit/parts/squeeze.svelte';
  import type { Hero } from '../../rules/state';
  import { countOf, relicsOf } from '../../view';
  import Emblem from '../art/Emblem.svelte';
  import { shortCount } from '../parts/signs';

  const { hero }: { hero: Hero } = $props();
  const counting = $derived(relicsOf(hero).filter((relic) => countOf(hero, relic)));

  /** What wraps is out of sight, so only counts on the lines that show are written. */
  function hidesCount(tray: HTMLElement): boolean {
    const { bottom } = tray.getBoundingClientRect();
    const counts = [...tray.querySelectorAll('.counts')];
    return counts.some((count) => count.getBoundingClientRect().top > bottom - 1);
  }
  const squeeze = useSqueeze(() => counting.length, hidesCount);
  const counted = $derived(counting.slice(0, counting.length - squeeze.step));
</script>

<span class="wrap" data-relics {@attach squeeze.box}>
  {#each relicsOf(hero) as relic (relic.id)}
    {const count = $derived(counted.includes(relic) ? countOf(hero, relic) : null)}
    <b class={['row', { counts: count }]} data-relic={relic.id}>
      <Emblem id={relic.id} />{count && shortCount(count)}
    </b>
  {/each}
</span>

<style>
  span {
    gap: 0 var(--space-2-em);
    align-content: start;
    height: 1.3em;
    overflow: hidden;
    font-size: var(--font-2xs-em);
    line-height: 1.3;
  }

  .counts {
    order: -1;
  }

  @container hero (min-height: 11em) {
    span {
      height: 2.6em;
    }
  }

  @container hero (min-height: 13em) {
    span {
      height: 4.8em;
      line-height: 1.6;
      --emblem: 1.6em;
    }
  }
</style>
