<!-- The frame and checkerboard of a board with holes, in the stone of its cave. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CELLS, type Cell } from '../../../../engine/board';
  import { shade, tint } from '../../../../kit/art/tint';
  import { loopsAround, rounded, windowOn } from './shape';

  interface Props {
    cave: number;
    holes: readonly Cell[];
    /** The cells where the tile layer is not seen, so that what falls there passes behind. */
    covered: readonly Cell[];
    children: Snippet;
  }

  const { cave, holes, covered, children }: Props = $props();
  const id = $props.id();

  const CAVE_STONES = [
    { rim: tint(0.6, 0.16, 300), floor: tint(0.21, 0.045, 295) },
    { rim: tint(0.68, 0.1, 235), floor: tint(0.2, 0.04, 260) },
    { rim: tint(0.58, 0.11, 55), floor: tint(0.2, 0.02, 45) },
    { rim: tint(0.64, 0.1, 180), floor: tint(0.2, 0.03, 215) },
    { rim: tint(0.54, 0.075, 68), floor: tint(0.2, 0.03, 330) },
  ];
  const SHEEN = [0.24, 0, -0.13, 0, 0.18];

  const { rim, floor } = $derived(CAVE_STONES[cave]);
  const without = (cells: readonly Cell[]): Cell[] => CELLS.filter((cell) => !cells.includes(cell));
  const outline = $derived(
    loopsAround(without(holes))
      .map((loop) => rounded(loop, 0.2))
      .join(''),
  );
  const tileWindow = $derived(covered.length > 0 ? windowOn(without(covered)) : undefined);
</script>

<div class="frame">
  <div class="board-stage" style:--tile-window={tileWindow}>
    <svg viewBox="0 0 8 8" aria-hidden="true">
      <linearGradient id="{id}-rim" x2="5" y2="8" gradientUnits="userSpaceOnUse">
        {#each SHEEN as change, stop (stop)}
          <stop offset={stop / (SHEEN.length - 1)} stop-color={shade(rim, change)} />
        {/each}
      </linearGradient>
      <pattern id="{id}-floor" width="2" height="2" patternUnits="userSpaceOnUse">
        <path d="M0 0h2v2H0z" fill={shade(floor)} />
        <path d="M1 0h1v1H0v1h1z" fill={shade(floor, 0.045)} />
      </pattern>
      <path d={outline} stroke="#0005" stroke-width="0.3" transform="translate(0 0.07)" />
      <path d={outline} stroke="#0b0820" stroke-width="0.24" />
      <path d={outline} stroke="url(#{id}-rim)" stroke-width="0.19" />
      <path d={outline} fill="url(#{id}-floor)" stroke="#0b0820" stroke-width="0.025" />
    </svg>
    {@render children()}
  </div>
</div>

<style>
  .frame {
    padding: 1.1%;
    forced-color-adjust: none;
  }

  .board-stage {
    /* A pale ring would be lost on frost. */
    --mark-edge: max(3px, 0.7cqw) solid var(--night);
    --focus-edge: inset 0 0 0 5px var(--night);
  }

  svg {
    position: absolute;
    width: 100%;
    overflow: visible;
    fill: none;
    pointer-events: none;
  }
</style>
