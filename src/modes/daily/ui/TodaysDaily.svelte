<!-- The Daily's picture on Today: the sun in its temple. -->
<script lang="ts">
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import type { DayPictureProps } from '../../../kit/cards';
  import { CAVE } from '../../../kit/caves/caves';
  import CaveScenery from '../../../kit/caves/CaveScenery.svelte';

  const { isFinished }: DayPictureProps = $props();
</script>

<CaveScenery cave={CAVE.temple} />
{#if !isFinished}<ModeEmblem mode="daily" />{/if}
