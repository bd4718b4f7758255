<!-- A special tile going off, over and over. At rest, an arrow shows the swap and a glow what it clears. -->
<script lang="ts">
  import type { Laws } from '../../engine/laws';
  import TileArt from '../art/TileArt.svelte';
  import { offsetOf } from '../board/tile-motion';
  import type { SpecialKind } from './recipes';
  import { placeOf, sceneOf } from './scenes';

  const { kind, laws }: { kind: SpecialKind; laws?: Laws } = $props();
  const { move, tiles } = $derived(sceneOf(kind, laws));
  const [across, down] = $derived(offsetOf(move));
</script>

{#key kind}
  <div class="scene cover" dir="ltr" aria-hidden="true" data-scene={kind}>
    {#each tiles.filter(({ isCleared }) => isCleared) as { landsOn } (landsOn)}
      <div class="lit ambient" style:translate={placeOf(landsOn)}></div>
    {/each}
    {#each tiles as { cell, tile, landsOn, isCleared } (cell)}
      {const way = $derived(offsetOf({ from: cell, to: landsOn }))}
      <div
        class={[isCleared ? 'cleared' : 'kept', { ambient: isCleared || cell !== landsOn }]}
        style:translate={placeOf(cell)}
        style:--swapped="translate({way[0] * 100}%, {way[1] * 100}%)"
      >
        <TileArt face={tile} />
      </div>
    {/each}
    <div class="arrow ambient" style:translate={placeOf(move.from)}>
      <svg viewBox="-50 -50 100 100" style:rotate="{Math.atan2(down, across)}rad">
        <path d="M22-9h26v-17L80 0 48 26V9H22z" />
      </svg>
    </div>
    {#if kind === 'multiplier'}
      <svg class="double cover ambient" viewBox="-5 12 60 42"><use href="#mark-multiplier" /></svg>
    {/if}
  </div>
{/key}

<style>
  .scene {
    overflow: hidden;
    border-radius: inherit;
    forced-color-adjust: none;
  }

  .scene > div {
    position: absolute;
    width: 20%;
    aspect-ratio: 1;
  }

  .scene > .ambient {
    animation-duration: 3.2s;
    animation-timing-function: ease-in-out;
    animation-iteration-count: infinite;
  }

  .lit {
    background: var(--line-bright);
    opacity: 0.4;
    animation-name: flash;
  }

  .cleared {
    animation-name: clear;
  }

  .kept {
    opacity: 0.55;
    animation-name: swap;
  }

  .arrow {
    animation-name: point;
  }

  .arrow svg {
    display: block;
    overflow: visible;
    fill: var(--text-bright);
    stroke: var(--well);
    stroke-width: 12;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .double {
    opacity: 0;
    animation-name: double;
  }

  @keyframes swap {
    25% {
      transform: none;
    }
    35%,
    88% {
      opacity: 0.55;
      transform: var(--swapped);
    }
    92% {
      opacity: 0;
      transform: var(--swapped);
    }
    93% {
      opacity: 0;
      transform: none;
    }
  }

  @keyframes clear {
    25% {
      transform: translate(0, 0) scale(1);
    }
    35%,
    44% {
      transform: var(--swapped) scale(1);
    }
    50% {
      transform: var(--swapped) scale(1.25);
    }
    58%,
    88% {
      transform: var(--swapped) scale(0);
    }
    92% {
      transform: translate(0, 0) scale(0);
    }
  }

  @keyframes flash {
    from,
    42%,
    90%,
    to {
      opacity: 0;
    }
    52% {
      opacity: 1;
    }
    70%,
    82% {
      opacity: 0.4;
    }
  }

  @keyframes point {
    22% {
      opacity: 1;
    }
    28%,
    96% {
      opacity: 0;
    }
  }

  @keyframes double {
    50% {
      opacity: 0;
      transform: scale(0.3);
    }
    58%,
    82% {
      opacity: 1;
      transform: scale(0.8);
    }
    88% {
      opacity: 0;
    }
  }
</style>
