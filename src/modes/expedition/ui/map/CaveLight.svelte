<!-- A cave's scenery, from dark with no landmark lit to ablaze with all of them. -->
<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { shade, tint } from '../../../../kit/art/tint';
  import CaveScenery from '../../../../kit/caves/CaveScenery.svelte';
  import type { PlacedCave } from '../regions';
  import { glitterOf } from './landmark-art';
  import { dawning } from './motions';

  const { cave, lit, tempo }: { cave: PlacedCave; lit: number; tempo: number } = $props();

  /** How dark it is with each number of landmarks lit. */
  const GLOOM = [0.74, 0.56, 0.38, 0.2, 0, 0];

  const dawn = entrance(() => dawning(tempo));
</script>

<CaveScenery cave={cave.scenery} light={cave.light} isBare />
<div
  class="gloom decor cover"
  style:background={cave.light && shade(tint(0.18, 0.07, cave.light.hue))}
  style:opacity={GLOOM[lit]}
  style:transition-duration="{tempo}ms"
></div>
{#if lit === GLOOM.length - 1}
  <div class="rays decor cover" {@attach dawn}></div>
  <div
    class="glitter decor cover"
    style:background-image={`url("${glitterOf()}")`}
    {@attach dawn}
  ></div>
{/if}

<style>
  .gloom {
    background: var(--well);
    transition-property: opacity;
  }

  /* Dodging brightens the cave's own colours, where a plain wash would fog them. */
  .rays {
    /* stylelint-disable color-no-hex -- a drawing */
    background:
      repeating-conic-gradient(
        at 50% -8rem,
        transparent 0 2deg,
        #ffe9a350 5deg 6deg,
        transparent 9deg
      ),
      linear-gradient(#d9b873, #4c463f 18rem);
    /* stylelint-enable color-no-hex */
    mix-blend-mode: color-dodge;
  }

  .glitter {
    background-size: 30rem;
  }
</style>
