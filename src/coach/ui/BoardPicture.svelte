<!-- A still picture of a position, with a ring around one move. The words beside it must name it. -->
<script lang="ts">
  import { columnOf, rowOf, SIZE, type Board, type Cell, type Move } from '../../engine/board';
  import type { Tile } from '../../engine/tile';
  import TileArt from '../../kit/art/TileArt.svelte';
  import AtCell from '../../kit/board/AtCell.svelte';
  import BoardFrame from '../../kit/board/BoardFrame.svelte';
  import CellMark from '../../kit/board/CellMark.svelte';

  interface Props {
    board: Board;
    move: Move;
    kind: 'better' | 'worse';
    /** If given, all but these tiles and the two that are swapped are dimmed. */
    lit?: readonly Tile[];
    /** Shows only the quarter of the board around the move, for a very small picture. */
    isClose?: boolean;
  }

  const { board, move, kind, lit, isClose = false }: Props = $props();

  const isDim = (cell: Cell): boolean =>
    !!lit &&
    cell !== move.from &&
    cell !== move.to &&
    !lit.some(({ id }) => id === board[cell]?.id);

  function shift(lineOf: (cell: Cell) => number): string {
    const first = Math.min(lineOf(move.from), lineOf(move.to)) - 1;
    return `${(-200 * Math.min(Math.max(0, first), SIZE / 2)) / SIZE}%`;
  }
</script>

<div class={['view', { close: isClose }]} aria-hidden="true">
  <div style:translate={isClose ? `${shift(columnOf)} ${shift(rowOf)}` : null}>
    <BoardFrame>
      {#each board as face, cell (cell)}
        {#if face}<AtCell {cell}>
            <div class={['cover', { dim: isDim(cell) }]}><TileArt {face} /></div>
          </AtCell>{/if}
      {/each}
      <CellMark {kind} {...move} />
    </BoardFrame>
  </div>
</div>

<style>
  .view {
    width: 100%;
    line-height: 0;
  }

  .view :global(.aura) {
    animation: none;
  }

  .dim {
    opacity: 0.4;
  }

  .close {
    overflow: hidden;
    border-radius: var(--radius-sm);
  }

  .close > div {
    transform-origin: 0 0;
    scale: 2;
  }

  .close :global(.frame) {
    padding: 0;
  }
</style>
