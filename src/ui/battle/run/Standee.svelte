<!-- Figures side by side, filling a card's picture. -->
<script lang="ts">
  import Figure from '../art/Figure.svelte';

  const { kinds }: { kinds: readonly string[] } = $props();
</script>

<span class="row" style:--count={kinds.length}>
  {#each kinds as kind, index (index)}<span><Figure {kind} /></span>{/each}
</span>

<style>
  .row {
    display: flex;
    width: 100%;
    flex-wrap: wrap;
    place-content: center;
  }

  /* As large as fits either in one row or in one column. */
  .row span {
    position: relative;
    width: max(min(94cqw / var(--count), 90cqh), min(94cqh / var(--count), 94cqw));
    aspect-ratio: 1;
  }
</style>
