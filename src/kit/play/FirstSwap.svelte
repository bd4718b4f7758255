<!-- A first visit's lesson: a fingertip that makes one real move. -->
<script lang="ts">
  import type { Move } from '../../engine/board';
  import AtCell from '../board/AtCell.svelte';
  import { offsetOf } from '../board/tile-motion';

  const { move }: { move: Move } = $props();
  const [across, down] = $derived(offsetOf(move));
</script>

<AtCell cell={move.from}>
  <div class="cover" style:rotate="{Math.atan2(down, across)}rad">
    <svg viewBox="-50 -50 100 100"><path d="M22 0l20-19v11h16v-11L78 0 58 19V8H42v11z" /></svg>
    <div class="finger ambient"></div>
  </div>
</AtCell>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  svg,
  .finger {
    position: absolute;
  }

  svg {
    overflow: visible;
    fill: #fff;
    stroke: #1a0b3a;
    stroke-width: 8;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .finger {
    inset: 12%;
    border: 3px solid #fff;
    border-radius: 50%;
    background: #ffffff55;
    opacity: 0;
    animation: swipe 1.8s ease-in-out infinite;
  }

  @keyframes swipe {
    20% {
      opacity: 1;
      transform: scale(0.85);
    }
    65% {
      opacity: 1;
    }
    65%,
    to {
      transform: translateX(132%) scale(0.85);
    }
  }
</style>
