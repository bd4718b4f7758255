<!-- A small square picture in cut stones. It is decorative, so the words beside it must name it. -->
<script lang="ts">
  import AfterBoard from '../parts/AfterBoard.svelte';
  import type { Stone } from './cut-stone';
  import Stones from './Stones.svelte';

  interface Props {
    stones: readonly Stone[];
    /** Any CSS length. */
    size: string;
    rim?: number;
    viewBox?: string;
  }

  const { stones, size, rim, viewBox = '-52 -52 104 104' }: Props = $props();
</script>

<svg {viewBox} style:--size={size} aria-hidden="true">
  <AfterBoard><Stones {stones} {rim} /></AfterBoard>
</svg>

<style>
  svg {
    width: var(--size);
    height: var(--size);
    overflow: visible;
  }
</style>
