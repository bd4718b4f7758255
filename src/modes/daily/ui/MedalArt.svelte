<!-- A medal, or with none its empty setting. Decorative: the words beside it must name it. -->
<script lang="ts">
  import StoneIcon from '../../../kit/art/StoneIcon.svelte';
  import type { Medal } from '../medals';
  import { medalStones, SETTING } from './medal-stones';

  const { medal, size }: { medal: Medal | null; size: string } = $props();
</script>

<StoneIcon
  stones={medal ? medalStones(medal) : SETTING}
  {size}
  rim={2.5}
  viewBox="-54 -55 108 108"
/>
