<!-- A still position, with no chart behind it. Put CellMarks or a CellGrid inside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Board } from '../../engine/board';
  import TileArt from '../art/TileArt.svelte';
  import BoardFrame from './BoardFrame.svelte';

  interface Props {
    board: Board;
    children?: Snippet;
  }

  const { board, children }: Props = $props();
</script>

<BoardFrame>
  <div class="tiles" aria-hidden="true">
    {#each board as tile, cell (cell)}
      <div>
        {#if tile}<TileArt face={tile} />{/if}
      </div>
    {/each}
  </div>
  {@render children?.()}
</BoardFrame>

<style>
  .tiles {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(8, 12.5%) / repeat(8, 12.5%);
  }

  .tiles div {
    padding: 3%;
  }
</style>
