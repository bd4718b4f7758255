<!-- The three stars of a level. `--star` is the width of one. -->
<script lang="ts">
  import { t } from '../../../../platform/language/t';
  import Star from './Star.svelte';

  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label={t('{count, number} of 3 stars', { count })}>
  {#each [1, 2, 3] as place (place)}<Star earned={place <= count} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }
</style>
