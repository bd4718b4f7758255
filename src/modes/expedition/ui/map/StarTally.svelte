<!-- The stars won on some stops, out of all that they hold. -->
<script lang="ts">
  import { MOST_STARS, starsAmong, type Stop } from './journey';
  import Star from './Star.svelte';

  const { stops }: { stops: readonly Stop[] } = $props();
  const [won, most] = $derived([starsAmong(stops), stops.length * MOST_STARS]);
</script>

<span class="soft" role="img" aria-label="{won} of {most} stars">
  <Star earned />
  <b class="gold">{won}</b>/ {most}
</span>

<style>
  span {
    display: inline-flex;
    gap: var(--space-2-em);
    align-items: center;
    white-space: nowrap;
    --star: 1.25em;
  }
</style>
