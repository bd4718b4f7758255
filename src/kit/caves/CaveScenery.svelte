<!-- One of the five caves, from 0, behind all else in its positioned parent. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Tint } from '../art/tint';
  import { afterBoard, isBoardFirst } from '../parts/board-first';
  import { painted } from './painted.svelte';
  import { aspectOf, pictureOf } from './pictures';

  const { cave, isBare, light }: { cave: number; isBare?: boolean; light?: Tint } = $props();

  let box = $state<DOMRectReadOnly>();
  const aspect = $derived(box?.width && box.height ? aspectOf(box.width, box.height) : null);
  const comesLate = isBoardFirst();
  let isDue = $state(false);
  onDestroy(afterBoard(() => (isDue = true), 'last'));
  const picture = $derived(
    isDue && aspect !== null ? pictureOf(cave, aspect, isBare, light) : null,
  );

  $effect(() => {
    if (!picture || !aspect) return;
    const shown = cave;
    painted[shown] = { image: picture.image, aspect };
    return () => (painted[shown] = undefined);
  });
</script>

<div class="decor cover" bind:contentRect={box} data-cave={cave} aria-hidden="true">
  {#if picture}
    <img class={{ late: comesLate }} src={picture.image} alt="" />
    {#each picture.lamps as { left, top, colour }, index (index)}
      <span
        class="ambient"
        style:left="{left}%"
        style:top="{top}%"
        style:color={colour}
        style:animation-delay="{index * -1.7}s"
      ></span>
    {/each}
  {/if}
</div>

<style>
  div {
    z-index: -1;
    overflow: hidden;
    border-radius: inherit;
    background: var(--night);
    pointer-events: none;
  }

  /* A layer of its own, so that nothing that moves in front makes the browser paint it again. */
  img {
    display: block;
    width: 100%;
    height: 100%;
    will-change: transform;
  }

  .late {
    animation: fade-in 0.4s;
  }

  span {
    position: absolute;
    width: 8rem;
    height: 8rem;
    /* stylelint-disable-next-line declaration-property-unit-disallowed-list -- a drawing */
    margin: -4rem;
    background: radial-gradient(closest-side, currentColor, transparent);
    opacity: 0;
    animation: breathe 2.9s ease-in-out infinite alternate;
  }

  :global(.playing) span {
    animation-play-state: paused;
  }

  @keyframes breathe {
    to {
      opacity: 0.22;
    }
  }
</style>
