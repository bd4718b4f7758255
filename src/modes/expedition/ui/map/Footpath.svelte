<!-- The dotted way through a cave, in gold as far as it is open. -->
<script lang="ts">
  import type { Trail } from './trail';

  /** Only as many legs are drawn as `litLegs` has, so the last cave has no way out. */
  const { trail, litLegs }: { trail: Trail; litLegs: readonly boolean[] } = $props();
</script>

<svg class="cover" viewBox="0 0 100 {trail.height}" preserveAspectRatio="none" aria-hidden="true">
  <path class="road" d={trail.legs.slice(0, litLegs.length).join('')} />
  {#each litLegs as lit, leg (leg)}<path class={{ lit }} d={trail.legs[leg]} />{/each}
</svg>

<style>
  /* stylelint-disable color-no-hex -- a drawing */
  svg {
    overflow: visible;
    fill: none;
    stroke-linecap: round;
  }

  path {
    stroke: #bdb4e680;
    stroke-width: 5;
    stroke-dasharray: 0 14;
    vector-effect: non-scaling-stroke;
  }

  .road {
    stroke: #0a081866;
    stroke-width: 18;
    stroke-dasharray: none;
  }

  .lit {
    stroke: var(--gold);
    stroke-width: 8;
  }
</style>
