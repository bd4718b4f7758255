<!-- Rays and rings of gems that fly out from behind the board, once. -->
<script lang="ts">
  import { COLOURS } from '../../engine/tile';
  import { fleeting, type Motion } from '../animation/animate';
  import { entrance } from '../animation/attachments.svelte';
  import TileArt from '../art/TileArt.svelte';

  const { duration }: { duration: number } = $props();

  /** Each ring is one element, since every animation costs the page. */
  const RINGS = [0, 1, 2];
  const GEMS = [...COLOURS, ...COLOURS];
  const STAGGER = 180;

  const burst = (ring: number): Motion => ({
    keyframes: fleeting([
      { transform: 'scale(0.3) rotate(0)', easing: 'ease-out' },
      { opacity: 1, offset: 0.7 },
      { transform: `scale(${1.5 - ring * 0.25}) rotate(${ring % 2 ? -50 : 50}deg)`, opacity: 0 },
    ]),
    duration: duration - STAGGER * RINGS.length,
    delay: ring * STAGGER,
  });
</script>

{#each RINGS as ring (ring)}
  <div class={{ rays: ring === 0 }} {@attach entrance(() => burst(ring))}>
    {#each GEMS as colour, index (index)}
      <span class="cover centred" style:rotate="{index / GEMS.length}turn">
        <TileArt face={{ kind: 'plain', colour }} size="6vmax" />
      </span>
    {/each}
  </div>
{/each}

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  div {
    position: absolute;
    inset: calc(50% - 45vmax);
    opacity: 0;
  }

  .rays {
    background: repeating-conic-gradient(#ffd66670 0 7deg, transparent 0 calc(1turn / 14));
    border-radius: 50%;
  }
</style>
