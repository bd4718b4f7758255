<!-- A star of the Expedition, earned or not. `--star` is its width. -->
<script lang="ts" module>
  import { cutStone } from '../../../../kit/art/cut-stone';
  import { star } from '../../../../kit/art/geometry';
  import { GOLD, tint } from '../../../../kit/art/tint';

  const OUTLINE = star(5, 49, 25);
  const EARNED = cutStone(OUTLINE, GOLD, { table: 0, glint: true });
  // Lit the wrong way round, which the eye reads as a hollow.
  const SOCKET = {
    ...cutStone(OUTLINE, tint(0.22, 0.04, 288), { table: 0.62, relief: -0.07 }),
    rim: '#8474d6',
  };
</script>

<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import Stones from '../../../../kit/art/Stones.svelte';

  const { earned, arrive }: { earned: boolean; arrive?: Attachment } = $props();
</script>

<svg class={{ earned }} viewBox="-52 -55 104 102" {@attach earned && arrive}>
  <g><Stones stones={[earned ? EARNED : SOCKET]} rim={8} /></g>
  <path d={EARNED.outline} />
</svg>

<style>
  svg {
    width: var(--star, 1.25rem);
    height: var(--star, 1.25rem);
  }

  path {
    display: none;
  }

  /* On a white page a dark socket would look fuller than gold. */
  @media (forced-colors: active) {
    g {
      display: none;
    }

    path {
      display: inline;
      fill: none;
      stroke: CanvasText;
      stroke-width: 7;
      stroke-linejoin: round;
    }

    .earned path {
      fill: CanvasText;
    }
  }
</style>
