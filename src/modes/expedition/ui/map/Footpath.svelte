<!-- The dotted way through a cave, in gold as far as the player has come. -->
<script lang="ts">
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import { dawning } from './motions';
  import type { Trail } from './trail';

  interface Props {
    trail: Trail;
    /** The number of the cave's first level, and of the furthest that the player has come to. */
    first: number;
    walked: number;
    /** The last cave has no way out. */
    leadsOn: boolean;
    tempo: number;
  }

  const { trail, first, walked, leadsOn, tempo }: Props = $props();
  const legs = $derived(leadsOn ? trail.legs : trail.legs.slice(0, -1));
  const dawn = entrance(() => dawning(tempo));
</script>

<svg class="cover" viewBox="0 0 100 {trail.height}" preserveAspectRatio="none" aria-hidden="true">
  <path class="road" d={legs.join('')} />
  <path d={legs.join('')} />
  {#each legs.slice(0, Math.max(0, walked - first + 1)) as d, leg (leg)}
    <path class="lit" {d} data-leads-to={first + leg} {@attach dawn} />
  {/each}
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
