<!-- The drawings of a level's obstacles and goals. Mount it once on a screen that shows any. -->
<script lang="ts">
  import { piecesOf } from '../../../kit/art/draw';
  import Stones from '../../../kit/art/Stones.svelte';
  import AfterBoard from '../../../kit/parts/AfterBoard.svelte';
  import { OBSTACLE_ART } from './obstacle-art';

  /** The obstacles on a board, whose drawings cannot wait. A drawing's id names its obstacle. */
  const { onBoard = [] }: { onBoard?: readonly string[] } = $props();
</script>

<svg display="none">
  <defs>
    {#each Object.entries(OBSTACLE_ART) as [id, drawing] (id)}
      {#snippet stones()}<Stones stones={piecesOf(drawing)} rim={3} />{/snippet}
      <g {id}>
        {#if onBoard.some((name) => id.includes(name))}
          {@render stones()}
        {:else}
          <AfterBoard children={stones} />
        {/if}
      </g>
    {/each}
  </defs>
</svg>
