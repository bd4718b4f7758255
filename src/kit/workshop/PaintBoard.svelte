<!-- The board's own frame, tiles and grid, with a brush in place of a game. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Board, Cell } from '../../engine/board';
  import { isFixed, type Terrain } from '../../engine/terrain';
  import { formatFacts } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import TileArt from '../art/TileArt.svelte';
  import AtCell from '../board/AtCell.svelte';
  import BoardFrame from '../board/BoardFrame.svelte';
  import CellGrid from '../board/CellGrid.svelte';
  import CellMark from '../board/CellMark.svelte';
  import Coordinates from '../board/Coordinates.svelte';
  import type { Painting } from './editable';

  interface Props {
    board: Board;
    terrain?: Terrain;
    painting?: Painting;
    /** What to call a cell that has no tile, if not "empty". */
    blank?: string;
    noteFor?: (cell: Cell) => string | null;
    /** Draws a frame around the stage that it is given, and with it any tiles that are fixed. */
    frame?: Snippet<[stage: Snippet]>;
  }

  const { board, terrain, painting, blank, noteFor, frame }: Props = $props();
  const marked = $derived(painting?.marked ?? []);

  function notesOn(cell: Cell): string {
    const notes = [noteFor?.(cell), marked.includes(cell) && t('has a problem')];
    return formatFacts(notes.flatMap((note) => note || []));
  }

  function paint(cells: Cell[]): void {
    painting?.begin();
    painting?.paint(cells);
    painting?.end();
  }
</script>

{#snippet stage()}
  {#each marked as cell (cell)}<AtCell {cell}><div class="flaw cover"></div></AtCell>{/each}
  {#each board as tile, cell (cell)}
    {#if tile && !isFixed(board, terrain, cell)}
      <AtCell {cell}><div class="tile"><TileArt face={tile} /></div></AtCell>
    {/if}
  {/each}
  {#if painting}
    {#if painting.isMirrored}<div class="axis"></div>{/if}
    {#each marked as cell (cell)}<CellMark kind="worse" from={cell} />{/each}
    <CellGrid
      {board}
      {terrain}
      {blank}
      selected={null}
      noteFor={notesOn}
      stroke={painting}
      onpick={(cell) => paint([cell])}
      onswap={({ from, to }) => paint([from, to])}
    />
    <!-- The words for a problem name its cells. -->
    {#if marked.length > 0}<Coordinates />{/if}
  {/if}
{/snippet}

<div class={['board', { still: !painting }]} dir="ltr" aria-hidden={!painting || undefined}>
  {#if frame}{@render frame(stage)}{:else}<BoardFrame children={stage} />{/if}
</div>

<style>
  .board {
    width: 100%;
  }

  .still :global(.aura) {
    animation: none;
  }

  .tile {
    position: absolute;
    inset: 2.8%;
    line-height: 0;
  }

  .flaw {
    border-radius: 24%;
    background: var(--glow-danger);
    opacity: 0.35;
  }

  .axis {
    position: absolute;
    inset: 0 50%;
    outline: 1px dashed var(--accent);
  }
</style>
