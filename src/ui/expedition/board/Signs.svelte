<!-- What points ahead: the gem that the moss has marked, and the way out for each idol. -->
<script lang="ts">
  import { COLUMNS, type Board } from '../../../rules/board';
  import { isHole, type Terrain } from '../../../rules/terrain';
  import ObstacleArt from '../ObstacleArt.svelte';
  import AtCell from './AtCell.svelte';
  import { turnToMoss } from './debris';

  const { board, terrain }: { board: Board; terrain: Terrain } = $props();

  const exits = $derived(
    COLUMNS.filter((column) => column.some((cell) => board[cell]?.kind === 'idol')).flatMap(
      (column) => column.findLast((cell) => !isHole(terrain, cell)) ?? [],
    ),
  );
</script>

{#if terrain.marked !== null}
  <AtCell cell={terrain.marked}>
    <div style:rotate="{turnToMoss(board, terrain.marked)}deg"><ObstacleArt id="moss-mark" /></div>
  </AtCell>
{/if}
{#each exits as cell (cell)}
  <AtCell {cell}><div class="exit"><ObstacleArt id="idol-exit" /></div></AtCell>
{/each}

<style>
  div {
    position: absolute;
    inset: 0;
  }

  .exit {
    translate: 0 52%;
  }
</style>
