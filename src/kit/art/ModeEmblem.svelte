<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { definitionOf } from '../define-mode';
  import Stones from './Stones.svelte';

  const { mode }: { mode: ModeId } = $props();
</script>

<svg viewBox="-52 -52 104 104" aria-hidden="true">
  <Stones stones={definitionOf(mode).emblem} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--emblem, 2rem);
    height: var(--emblem, 2rem);
  }
</style>
