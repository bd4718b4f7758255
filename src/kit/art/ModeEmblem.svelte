<script lang="ts">
  import type { ModeId } from '../../engine/game';
  import { definitionOf } from '../define-mode';
  import StoneIcon from './StoneIcon.svelte';

  const { mode }: { mode: ModeId } = $props();
</script>

<StoneIcon stones={definitionOf(mode).emblem} size="var(--emblem, 2rem)" />
