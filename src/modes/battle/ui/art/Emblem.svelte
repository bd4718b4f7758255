<!-- The icon of an ability, a relic, a status or an action. It is `--emblem` wide. -->
<script lang="ts">
  import { piecesOf } from '../../../../kit/art/draw';
  import StoneIcon from '../../../../kit/art/StoneIcon.svelte';
  import { iconOf } from './catalogue';

  const { id }: { id: string } = $props();
</script>

<StoneIcon stones={piecesOf(iconOf(id))} size="var(--emblem, 1.3em)" viewBox="-50 -50 100 100" />
