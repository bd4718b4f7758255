<script lang="ts">
  import Stones from '../../kit/art/Stones.svelte';
  import type { Achievement } from '../../platform/profile/achievements';
  import { emblemStones, settingStones } from './badge-stones';

  interface Props {
    achievement: Achievement;
    earned: boolean;
    size: string;
  }

  const { achievement, earned, size }: Props = $props();
  const [metal, emblem] = $derived(achievement.badge);
</script>

<svg viewBox="-52 -52 104 104" class={{ earned }} style:width={size} aria-hidden="true">
  <Stones stones={settingStones(metal)} rim={3} />
  <Stones stones={emblemStones(emblem)} rim={2} />
</svg>

<style>
  svg:not(.earned) {
    filter: saturate(0.25);
    opacity: 0.55;
  }
</style>
