<script lang="ts">
  import type { Achievement } from './achievements';
  import Stones from '../../kit/art/Stones.svelte';
  import { emblemStones, settingStones } from './badge-stones';

  interface Props {
    achievement: Achievement;
    earned: boolean;
    size: string;
  }

  const { achievement, earned, size }: Props = $props();
</script>

<svg viewBox="-52 -52 104 104" class={{ earned }} style:width={size} aria-hidden="true">
  <Stones stones={settingStones(achievement.metal)} rim={3} />
  <Stones stones={emblemStones(achievement.emblem)} rim={2} />
</svg>

<style>
  svg {
    flex: none;
  }

  svg:not(.earned) {
    filter: saturate(0.25);
    opacity: 0.55;
  }
</style>
