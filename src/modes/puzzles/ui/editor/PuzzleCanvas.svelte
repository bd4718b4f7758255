<script lang="ts">
  import type { Painting } from '../../../../kit/workshop/editable';
  import PaintBoard from '../../../../kit/workshop/PaintBoard.svelte';
  import { tilesIn } from './tiles';

  const { setup, painting }: { setup: string; painting?: Painting } = $props();
</script>

<PaintBoard board={tilesIn(setup)} {painting} />
