<!-- A medal, or with none its empty setting. Decorative: the words beside it must name it. -->
<script lang="ts">
  import Stones from '../../../kit/art/Stones.svelte';
  import type { Medal } from '../medals';
  import { medalStones, SETTING } from './medal-stones';

  const { medal, size }: { medal: Medal | null; size: string } = $props();
</script>

<svg viewBox="-54 -55 108 108" style:width={size} style:height={size} aria-hidden="true">
  <Stones stones={medal ? medalStones(medal) : SETTING} rim={2.5} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
