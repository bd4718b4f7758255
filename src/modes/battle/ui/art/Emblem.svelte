<!-- The icon of an ability, a relic, a status or an action. It is `--emblem` wide. -->
<script lang="ts">
  import { piecesOf } from '../../../../kit/art/draw';
  import Stones from '../../../../kit/art/Stones.svelte';
  import { iconOf } from './catalogue';

  const { id }: { id: string } = $props();
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true"><Stones stones={piecesOf(iconOf(id))} /></svg>

<style>
  svg {
    flex: none;
    width: var(--emblem, 1.3em);
    height: var(--emblem, 1.3em);
    overflow: visible;
  }
</style>
