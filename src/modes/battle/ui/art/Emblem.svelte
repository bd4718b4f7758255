<!-- The icon of an ability, a relic, a status or an action. It is `--emblem` wide. -->
<script lang="ts">
  import { piecesOf } from '../../../../kit/art/draw';
  import { PICTURE_BOX, pictureOf } from '../../../../kit/art/stone-picture';
  import AfterBoard from '../../../../kit/parts/AfterBoard.svelte';
  import { iconOf } from './catalogue';

  const { id }: { id: string } = $props();
  const { x, y, width, height } = PICTURE_BOX;
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  <AfterBoard>
    <image href={pictureOf(piecesOf(iconOf(id)), 4)} {x} {y} {width} {height} />
  </AfterBoard>
</svg>

<style>
  svg {
    width: var(--emblem, 1.3em);
    height: var(--emblem, 1.3em);
    overflow: visible;
  }
</style>
