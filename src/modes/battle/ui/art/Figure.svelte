<!-- A hero or an enemy, as large as its box allows. When it falls, its own stones are the rubble. -->
<script lang="ts">
  import { piecesOf, type Piece } from '../../../../kit/art/draw';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { figureOf } from './catalogue';

  const { kind, fallen = false }: { kind: string; fallen?: boolean } = $props();

  function landing({ centre: [x, y] }: Piece, index: number): string {
    const scatter = ((index * 37) % 21) - 10;
    const drop = 42 - y - ((index * 5) % 7);
    return `translate(${scatter * 2 - x * 0.3}px, ${drop}px) rotate(${scatter * 19}deg) scale(.46)`;
  }
</script>

<svg class={{ fallen }} viewBox="-52 -52 104 104" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#each piecesOf(figureOf(kind)) as piece, index (piece)}
    <g style:transform={fallen ? landing(piece, index) : null}>
      <Stones stones={[piece]} rim={2.2} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }

  /* The curve dips below zero, so the stones leap before they drop. */
  .fallen g {
    transform-box: fill-box;
    transform-origin: center;
    transition: transform calc(var(--beat) * 1.3) cubic-bezier(0.3, -0.9, 0.7, 0.9)
      calc(var(--beat) * 0.4);
  }
</style>
