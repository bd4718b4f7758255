<!-- One region's five caves, which are all of the map that is mounted, and the ways out of it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { keepPlace } from '../../../../kit/parts/places.svelte';
  import { cavesIn } from '../regions';
  import CaveSection from './CaveSection.svelte';
  import type { Stop } from './journey';
  import type { View } from './moment';
  import { dawning } from './motions';
  import RegionFoot from './RegionFoot.svelte';
  import RegionHead from './RegionHead.svelte';

  interface Props {
    /** From 0. It must not change, so key the component by it. */
    region: number;
    view: View;
    before: readonly Stop[];
    tempo: number;
    /** The name under which its place is kept, and the spot to open at if there is none. */
    visit: string;
    opening?: string;
    /** The milliseconds that it takes to appear. */
    fade: number;
    onlook: (cave: number) => void;
    onclimb: () => void;
    ondescend: () => void;
  }

  const { region, view, before, tempo, visit, opening, fade, onlook, onclimb, ondescend }: Props =
    $props();

  let scroller: HTMLElement;
  export const element = (): HTMLElement => scroller;

  // What is there when a region appears is no news, even in the middle of a show.
  let isMounted = $state(false);
  onMount(() => void (isMounted = true));

  const place = keepPlace(
    untrack(() => `${visit}:${region}`),
    {
      start: (caves) =>
        caves
          .querySelector(opening ? `[data-spot="${opening}"]` : '[aria-current]')
          ?.scrollIntoView({ block: 'center' }),
    },
  );
  const dawn = entrance(() => dawning(fade));

  function findCaveInView(): void {
    // A last scroll event may come after the region has been replaced.
    if (!scroller) return;
    const { scrollTop, scrollHeight, clientHeight } = scroller;
    const sections = [...scroller.querySelectorAll('section')];
    const isAtEnd = scrollTop + clientHeight >= scrollHeight - 1;
    const lookedAt = scrollTop + Math.min(clientHeight, sections[0].offsetHeight) / 2;
    const cave = sections.findLastIndex(({ offsetTop }) => isAtEnd || offsetTop <= lookedAt);
    onlook(Math.max(0, cave));
  }
</script>

<svelte:window onresize={findCaveInView} />

<div class="caves" bind:this={scroller} onscroll={findCaveInView} {@attach place} {@attach dawn}>
  <RegionHead {region} {onclimb} />
  {#each cavesIn(region) as cave (cave)}
    <CaveSection {cave} {view} {before} tempo={isMounted ? tempo : 0} />
  {/each}
  <RegionFoot {region} {ondescend} />
</div>

<style>
  .caves {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    isolation: isolate;
    container: caves / inline-size;
  }
</style>
