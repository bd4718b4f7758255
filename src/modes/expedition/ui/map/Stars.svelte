<!-- The three stars of a level. `--star` is the width of one. -->
<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { t } from '../../../../platform/language/t';
  import Star from './Star.svelte';

  /** `arrive` is attached to each star as it is earned. */
  const { count, arrive }: { count: number; arrive?: Attachment } = $props();
</script>

<span role="img" aria-label={t('{count, number} of 3 stars', { count })}>
  {#each [1, 2, 3] as place (place)}
    {const earned = $derived(place <= count)}
    <Star {earned} {arrive} />
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }
</style>
