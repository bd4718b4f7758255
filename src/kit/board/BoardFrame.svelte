<!-- The square stage of any board: its frame and its checkerboard. It is as wide as its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CELLS, columnOf, rowOf } from '../../engine/board';
  import { shade, tint } from '../art/tint';

  interface Props {
    hue?: number;
    children: Snippet;
  }

  const { hue = 285, children }: Props = $props();

  const lightSquares = CELLS.filter((cell) => (rowOf(cell) + columnOf(cell)) % 2 === 1)
    .map((cell) => `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z`)
    .join('');
  const square = $derived(tint(0.21, 0.045, hue));
</script>

<div class="frame" dir="ltr">
  <div class="board-stage">
    <svg class="cover" viewBox="0 0 8 8" aria-hidden="true">
      <path d="M0 0h8v8H0z" fill={shade(square)} />
      <path d={lightSquares} fill={shade(square, 0.045)} />
    </svg>
    {@render children()}
  </div>
</div>

<style>
  /* stylelint-disable color-no-hex, declaration-property-unit-disallowed-list -- a drawing */
  .frame {
    width: 100%;
    padding: clamp(3px, 0.7%, 6px);
    border-radius: 12px;
    background: linear-gradient(150deg, #b9a5ff, #5b47b4 22%, #32277a 55%, #5b47b4 82%, #8fe3ff);
    box-shadow:
      0 0 0 1px #0b0820,
      0 0.6rem 2rem #0009;
    forced-color-adjust: none;
  }

  svg {
    border-radius: 8px;
  }
</style>
