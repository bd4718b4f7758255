<!-- What points ahead: the gem that the moss has marked, and the way out for each idol. -->
<script lang="ts">
  import { COLUMNS, type Board, type Cell } from '../../../../engine/board';
  import type { ClearedEvent } from '../../../../engine/events';
  import { isHole, type Terrain } from '../../../../engine/terrain';
  import AtCell from '../../../../kit/board/AtCell.svelte';
  import ObstacleArt from '../ObstacleArt.svelte';
  import { turnToMoss } from './debris';

  interface Props {
    board: Board;
    terrain: Terrain;
    /** The clear whose tiles are still seen leaving. */
    leaving: ClearedEvent | undefined;
  }

  const { board, terrain, leaving }: Props = $props();

  const showsIdol = (cell: Cell): boolean =>
    board[cell]?.kind === 'idol' || leaving?.tiles[leaving.cells.indexOf(cell)]?.kind === 'idol';
  const exits = $derived(
    COLUMNS.filter((column) => column.some(showsIdol)).flatMap(
      (column) => column.findLast((cell) => !isHole(terrain, cell)) ?? [],
    ),
  );
</script>

{#if terrain.marked !== null}
  <AtCell cell={terrain.marked}>
    <div class="cover" style:rotate="{turnToMoss(board, terrain.marked)}deg">
      <ObstacleArt id="moss-mark" />
    </div>
  </AtCell>
{/if}
{#each exits as cell (cell)}
  <AtCell {cell}><div class="exit cover"><ObstacleArt id="idol-exit" /></div></AtCell>
{/each}

<style>
  .exit {
    translate: 0 52%;
  }
</style>
