<!-- What a link shows when it has no board to show. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Face } from '../../engine/tile';
  import TileArt from '../art/TileArt.svelte';

  interface Props {
    title: string;
    emblem: Face;
    children: Snippet;
  }

  const { title, emblem, children }: Props = $props();
</script>

<section class="panel stack centred">
  <TileArt face={emblem} size="clamp(2.5rem, 12dvh, 5rem)" />
  <h2>{title}</h2>
  {@render children()}
</section>

<style>
  section {
    gap: min(var(--space-6), 2dvh);
    justify-items: center;
    width: min(100%, 32rem);
    margin: max(0dvh, 12dvh - 2 * var(--space-7)) auto 0;
    padding: min(var(--space-6), 3dvh) var(--space-6);
  }
</style>
