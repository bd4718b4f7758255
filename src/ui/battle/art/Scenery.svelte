<!-- The cave behind a fight, lit in the colour of whoever lives there. -->
<script lang="ts">
  import { cutStone } from '../../art/cut-stone';
  import { outlineOf, place } from '../../art/geometry';
  import Stones from '../../art/Stones.svelte';
  import { shade, tint } from '../../art/tint';

  const { hue, act }: { hue: number; act: string } = $props();

  const CRYSTAL = outlineOf('-8,10 -10,-44 0,-62 10,-44 8,10');
  /** Where each crystal is rooted, its lean and its size, back to front. */
  const CRYSTALS = [
    [52, -8, 174, 0.7],
    [30, -8, 168, 1.05],
    [78, -8, 184, 0.45],
    [62, 122, 22, 0.65],
    [10, 122, 2, 1.5],
    [32, 126, 17, 1.05],
    [2, 132, 32, 0.8],
  ];
  const stones = $derived(
    CRYSTALS.map(([x, y, lean, size], depth) =>
      cutStone(place(CRYSTAL, [x, y], lean, size), tint(0.24 + depth * 0.012, 0.07, hue), {
        table: 0.4,
        relief: 0.06,
      }),
    ),
  );
</script>

<div
  style:--light={shade(tint(0.46, 0.12, hue))}
  style:--dark={shade(tint(0.2, 0.055, hue))}
  data-act={act}
  aria-hidden="true"
>
  {#each ['left', 'right'] as side (side)}
    <svg class={side} viewBox="0 0 120 120"><Stones {stones} rim={0} /></svg>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-radius: inherit;
    background:
      linear-gradient(transparent 68%, #0a0818d0 92%),
      radial-gradient(60% 75% at 50% 62%, var(--light), transparent), var(--dark);
  }

  svg {
    position: absolute;
    height: 100%;
  }

  .right {
    right: 0;
    transform: scaleX(-1);
  }

  @media (forced-colors: active) {
    div {
      display: none;
    }
  }
</style>
