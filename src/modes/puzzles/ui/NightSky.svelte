<!--
  The night behind a puzzle. No tile ever leaves the cells that were filled at the start, so those
  alone are drawn as squares, and the shape stays in view as it empties. Nothing in it moves.
-->
<script lang="ts">
  import { CELLS, columnOf, COLUMNS, rowOf, SIZE, type Board } from '../../../engine/board';
  import type { Cell } from '../../../engine/board';
  import Stones from '../../../kit/art/Stones.svelte';
  import type { Identity } from './catalogue';
  import { MOON, skyOf, STARS } from './skies';

  const { start, identity }: { start: Board; identity: Identity } = $props();
  const id = $props.id();
  const sky = $derived(skyOf(identity));

  const square = (cell: Cell): string =>
    `M${columnOf(cell) * 100} ${rowOf(cell) * 100}h100v100h-100z`;
  const lightSquares = $derived(
    CELLS.filter((cell) => start[cell] && (rowOf(cell) + columnOf(cell)) % 2 === 1).map(square),
  );
  const skyline = $derived(
    COLUMNS.map((cells) => `V${(SIZE - cells.filter((cell) => start[cell]).length) * 100}h100`),
  );
</script>

<svg class="cover" viewBox="0 0 800 800" aria-hidden="true">
  <linearGradient id="{id}-air" x2="0" y2="1">
    <stop stop-color={sky.zenith} />
    <stop offset="0.8" stop-color={sky.horizon} />
  </linearGradient>
  <radialGradient id="{id}-glow">
    <stop stop-color={sky.glow} stop-opacity="0.4" />
    <stop offset="1" stop-color={sky.glow} stop-opacity="0" />
  </radialGradient>
  <path d="M0 0h800v800H0z" fill="url(#{id}-air)" />
  <path d={STARS} fill="#fff" opacity="0.4" />
  <circle cx={MOON[0]} cy={MOON[1]} r="230" fill="url(#{id}-glow)" />
  <Stones stones={sky.stones} rim={0} />
  <path d={sky.shadow} fill={sky.zenith} opacity="0.88" />
  <path class="shape" d="M0 800{skyline.join('')}V800z" stroke={sky.glow} />
  <path d={lightSquares.join('')} fill="#fff" opacity="0.05" />
</svg>

<style>
  svg {
    border-radius: var(--radius-board);
  }

  .shape {
    fill: var(--panel-sunken);
    stroke-width: 4;
    stroke-linejoin: round;
    stroke-opacity: 0.6;
  }
</style>
