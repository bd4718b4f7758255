<!-- A level's board in small, inside an <svg>: its shape, and where its obstacles start. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import { CELLS, columnOf, rowOf, type Cell } from '../../../../engine/board';
  import { readDrawing } from '../../rules/drawing';

  const { drawing }: { drawing: string } = $props();
  const { faces, terrain } = $derived(readDrawing(drawing));

  const FILLS = {
    open: '#f4f1ff',
    frost: '#45b8f5',
    chained: '#7d86a8',
    rock: '#b0703c',
    idol: '#ffc21f',
    moss: '#3fbf55',
  };

  function contentOf(cell: Cell): keyof typeof FILLS | null {
    const kind = faces[cell]?.kind;
    if (terrain.holes.includes(cell)) return null;
    if (kind === 'rock' || kind === 'idol' || kind === 'moss') return kind;
    if (terrain.chains.includes(cell)) return 'chained';
    return terrain.frost[cell] > 0 ? 'frost' : 'open';
  }

  const squaresOf = (content: string): string =>
    CELLS.filter((cell) => contentOf(cell) === content)
      .map((cell) => `M${columnOf(cell) * 6 - 23.5} ${rowOf(cell) * 6 - 23.5}h5v5h-5z`)
      .join('');
</script>

{#each Object.entries(FILLS) as [content, fill] (content)}
  {const d = $derived(squaresOf(content))}
  {#if d}<path {d} {fill} />{/if}
{/each}
