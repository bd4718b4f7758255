<!-- The stars won on some stops, out of all that they hold. -->
<script lang="ts">
  import Stones from '../../art/Stones.svelte';
  import { MOST_STARS, starsAmong, type Stop } from './journey';
  import { EARNED, STAR_BOX } from './Stars.svelte';

  const { stops }: { stops: readonly Stop[] } = $props();
  const [won, most] = $derived([starsAmong(stops), stops.length * MOST_STARS]);
</script>

<span role="img" aria-label="{won} of {most} stars">
  <svg viewBox={STAR_BOX}><Stones stones={[EARNED]} rim={8} /></svg>
  <b class="gold">{won}</b>/ {most}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.25em;
    align-items: center;
    color: var(--text-soft);
    white-space: nowrap;
  }

  svg {
    width: 1.25em;
  }
</style>
