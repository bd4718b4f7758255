<!-- A small still picture of a position, cropped to its tiles. Sixty fit on a page, so it is one SVG. -->
<script lang="ts">
  import { CELLS, columnOf, rowOf, SIZE } from '../../../engine/board';
  import { shade, tint } from '../../../kit/art/tint';
  import { parsePuzzleBoard } from '../rules/position';
  import { emptyRowsOf } from './figures';

  interface Props {
    /** In notation. With none, only the sky is drawn. */
    board?: string;
    /** Of the sky. With none, only the tiles are drawn. */
    hue?: number;
  }

  const { board, hue }: Props = $props();

  const LEAST_CELLS = 5;
  const HAS_AURA = ['flame', 'star', 'hypercube'];

  const tiles = $derived(board ? parsePuzzleBoard(board) : []);
  const viewBox = $derived.by(() => {
    const columns = CELLS.filter((cell) => tiles[cell]).map(columnOf);
    if (columns.length === 0) return undefined;
    const [left, right] = [Math.min(...columns), Math.max(...columns) + 1];
    const side = Math.max(LEAST_CELLS, right - left, SIZE - emptyRowsOf(tiles)) + 0.5;
    return [(left + right - side) / 2, SIZE + 0.25 - side, side, side].join(' ');
  });
</script>

<svg
  {viewBox}
  class={{ sky: hue !== undefined }}
  style:--horizon={shade(tint(0.3, 0.07, hue ?? 0))}
  aria-hidden="true"
>
  {#each tiles as tile, cell (cell)}
    {#if tile}
      <g transform="translate({columnOf(cell) + 0.5} {rowOf(cell) + 0.5}) scale(0.0098)">
        {#if HAS_AURA.includes(tile.kind)}<use href="#aura-{tile.kind}" />{/if}
        <use href={tile.colour === null ? `#tile-${tile.kind}` : `#gem-${tile.colour}`} />
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: var(--thumbnail, 100%);
    aspect-ratio: 1;
    border-radius: var(--radius-sm);
    forced-color-adjust: none;
  }

  .sky {
    background: linear-gradient(var(--night), var(--horizon)) var(--night);
  }
</style>
