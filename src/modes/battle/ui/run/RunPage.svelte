<!-- The column that every screen outside a fight stands in. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { coloursOf } from '../../../../kit/result/setting';
  import Scenery from '../art/Scenery.svelte';
  import { sceneOf } from '../art/scenery/backdrops';

  interface Props {
    /** A result stands in its act, and takes its colours. */
    place?: { kind: string; act: string };
    children: Snippet;
  }

  const { place, children }: Props = $props();
</script>

<div class="page grow" style={place && coloursOf({ ...sceneOf(place.act).air, chroma: 0.11 })}>
  {#if place}<div class="act decor"><Scenery {...place} /></div>{/if}
  {@render children()}
</div>

<style>
  /* Out to the screen's edges, and dimmed, since bare text lies on it. */
  .act {
    position: fixed;
    inset: 0;
    z-index: -1;
    filter: brightness(0.55);
  }

  .page {
    display: flex;
    flex-direction: column;
    gap: clamp(var(--space-2-em), 0.9cqh, var(--space-4-em));
    min-width: 0;
    max-width: 36em;
    margin: 0 auto;
    padding: 0 var(--space-4-px) var(--space-3-em);
  }

  @container stage (--tablet) {
    .page {
      padding: var(--space-4-em) var(--space-6-em) var(--space-6-em);
      font-size: var(--font-xl-em);
    }
  }

  @container stage (--landscape) {
    .page {
      max-width: 62em;
    }
  }

  /* There the room's own scenery would be most of the screen, and repeat it. */
  @container stage (--desktop) {
    .page:has(> .act) {
      --room-backdrop: hidden;
    }

    .act {
      filter: brightness(0.8);
    }
  }
</style>
