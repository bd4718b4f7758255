<script lang="ts">
  import type { GameRecord } from '../../engine/record';
  import Lazy from '../../kit/parts/Lazy.svelte';

  const props: { record: GameRecord; onclose: () => void } = $props();
</script>

<Lazy load={async () => ({ default: (await import('./on-demand')).Coach })} {props} />
