<!-- The cave behind every screen: still, and dim enough to leave the stage to the gems. -->
<script lang="ts">
  import { cutStone } from './cut-stone';
  import { outlineOf, place } from './geometry';
  import Stones from './Stones.svelte';
  import { tint } from './tint';

  const CRYSTAL = outlineOf('-15,20 -19,-88 0,-122 19,-88 15,20');
  /** Where each crystal stands, its lean, its size and its hue, back to front. */
  const CLUSTER = [
    [30, 4, 2.3, 292],
    [105, 24, 1.7, 275],
    [-5, -8, 1.5, 305],
    [190, 48, 1.15, 262],
    [75, 12, 1.1, 310],
    [150, 30, 0.8, 285],
    [265, 20, 0.5, 300],
    [290, 55, 0.42, 270],
  ];
  const stones = CLUSTER.map(([x, lean, size, hue], depth) =>
    cutStone(place(CRYSTAL, [x, 300], lean, size), tint(0.2 + depth * 0.008, 0.075, hue), {
      table: 0.45,
      relief: 0.045,
    }),
  );
</script>

<div class="backdrop decor cover" dir="ltr" aria-hidden="true">
  {#each ['left', 'right'] as side (side)}
    <svg class={side} viewBox="0 0 360 300"><Stones {stones} rim={0} /></svg>
  {/each}
</div>

<style>
  /* stylelint-disable csstools/use-logical -- a drawing */
  .backdrop {
    z-index: -1;
    animation: fade-in 0.8s;
  }

  svg {
    position: absolute;
    bottom: 0;
    width: min(46vw, 52vh);
  }

  .right {
    right: 0;
    transform: scale(-0.85, 0.85);
    transform-origin: 54% 100%;
  }
</style>
