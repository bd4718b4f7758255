<!-- A hero or an enemy, as large as its box allows. When an enemy falls, its own stones are the rubble. -->
<script lang="ts">
  import { piecesOf, type Piece } from '../../../../kit/art/draw';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { figureOf } from './catalogue';
  import type { Pose } from './poses/rig';
  import { RUBBLE_SCALE, tumbleOf } from './rubble';

  interface Props {
    kind: string;
    /** Only heroes have poses. */
    pose?: Pose;
    fallen?: boolean;
  }

  const { kind, pose, fallen = false }: Props = $props();

  function landing(piece: Piece, index: number): string {
    const { across, down, degrees } = tumbleOf(piece, index);
    return `translate(${across}px, ${down}px) rotate(${degrees}deg) scale(${RUBBLE_SCALE})`;
  }
</script>

<svg class={{ fallen }} viewBox="-52 -52 104 104" preserveAspectRatio="xMidYMax" aria-hidden="true">
  {#each piecesOf(figureOf(kind, pose)) as piece, index (piece)}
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
