<!-- A level as it is drawn, before any gem is dealt. -->
<script lang="ts">
  import { CELLS, columnOf, rowOf } from '../../../../engine/board';
  import { createTile } from '../../../../engine/tile';
  import type { Painting } from '../../../../kit/workshop/editable';
  import PaintBoard from '../../../../kit/workshop/PaintBoard.svelte';
  import { t } from '../../../../platform/language/t';
  import { readCode } from '../../rules/code';
  import { readDrawing } from '../../rules/drawing';
  import Ground from '../board/Ground.svelte';
  import ShapedFrame from '../board/ShapedFrame.svelte';
  import Signs from '../board/Signs.svelte';
  import { noteOn } from '../level/speech';
  import { ANY_GEM } from './brushes';

  const { setup, painting }: { setup: string; painting?: Painting } = $props();
  const { cave, drawing } = $derived(readCode(setup));
  const { faces, terrain } = $derived(readDrawing(drawing));
  const board = $derived(faces.map((face, cell) => face && createTile(cell, face)));
</script>

<PaintBoard
  {board}
  {terrain}
  {painting}
  blank={t(ANY_GEM)}
  noteFor={(cell) => noteOn(terrain, cell)}
>
  {#snippet frame(stage)}
    <ShapedFrame {cave} holes={terrain.holes} covered={[]}>
      <Ground {board} {terrain} />
      {#if painting}
        <!-- A hole is outlined, so that it can be found and filled again. -->
        <svg class="cover" viewBox="-50 -50 800 800" aria-hidden="true">
          {#each CELLS as cell (cell)}
            {const [x, y] = [100 * columnOf(cell), 100 * rowOf(cell)]}
            {#if terrain.holes.includes(cell)}
              <circle cx={x} cy={y} r="5" />
            {:else if !faces[cell]}
              <use href="#any-gem" {x} {y} />
            {/if}
          {/each}
        </svg>
      {/if}
      {@render stage()}
      <Signs {board} {terrain} leaving={undefined} />
    </ShapedFrame>
  {/snippet}
</PaintBoard>

<style>
  svg {
    fill: var(--text-soft);
    opacity: 0.35;
  }
</style>
