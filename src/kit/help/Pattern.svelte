<!-- A few cells of a board, drawn from notation, with a dot for a cell that does not matter. -->
<script lang="ts">
  import { FACES, printTile } from '../../engine/notation';
  import TileArt from '../art/TileArt.svelte';

  interface Props {
    rows: readonly string[];
    label: string;
  }

  const { rows, label }: Props = $props();
  const faces = $derived(
    [...rows.join('')].map((letter) => FACES.find((face) => printTile(face) === letter)),
  );
</script>

<span class="pattern" dir="ltr" role="img" aria-label={label} style:--columns={rows[0].length}>
  {#each faces as face, index (index)}
    <span>
      {#if face}<TileArt {face} />{/if}
    </span>
  {/each}
</span>

<style>
  .pattern {
    display: inline-grid;
    grid-auto-rows: 30px;
    grid-template-columns: repeat(var(--columns), 30px);
    padding: var(--space-3-px);
    border-radius: var(--radius-sm);
    background: var(--well);
  }
</style>
