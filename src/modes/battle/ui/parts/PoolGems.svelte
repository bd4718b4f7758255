<!-- The two gems that feed a pool, so that no cost rests on colour alone. -->
<script lang="ts">
  import { POOL_COLOURS, type Pool } from '../../rules/language';

  const { pool }: { pool: Pool } = $props();
</script>

<svg viewBox="-50 -50 184 100" aria-hidden="true">
  {#each POOL_COLOURS[pool] as colour, index (colour)}
    <use href="#gem-{colour}" x={index * 84} />
  {/each}
</svg>

<style>
  svg {
    width: 2.1em;
    height: 1.15em;
  }
</style>
