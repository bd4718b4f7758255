<!-- A box on one cell of the board, which takes no input. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { columnOf, rowOf, type Cell } from '../../engine/board';

  const { cell, children }: { cell: Cell; children: Snippet } = $props();
</script>

<div style:left="{columnOf(cell) * 12.5}%" style:top="{rowOf(cell) * 12.5}%" aria-hidden="true">
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
    pointer-events: none;
  }
</style>
