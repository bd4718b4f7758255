<!-- The drawings of a level's obstacles and goals. Mount it once on a screen that shows any. -->
<script lang="ts">
  import { piecesOf } from '../../../kit/art/draw';
  import Stones from '../../../kit/art/Stones.svelte';
  import { OBSTACLE_ART } from './obstacle-art';
</script>

<svg class="unseen" aria-hidden="true">
  <defs>
    {#each Object.entries(OBSTACLE_ART) as [id, drawing] (id)}
      <g {id}><Stones stones={piecesOf(drawing)} rim={3} /></g>
    {/each}
  </defs>
</svg>
