<!-- The three stars of a level. `--star` is the width of one. -->
<script lang="ts">
  import Star from './Star.svelte';

  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label="{count} of 3 stars">
  {#each [1, 2, 3] as place (place)}<Star earned={place <= count} />{/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }
</style>
