<!-- Draws cut stones, back to front, inside an <svg>. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Stone } from './cut-stone';

  interface Props {
    stones: readonly Stone[];
    rim?: number;
  }

  const { stones, rim = 4 }: Props = $props();
</script>

{#each stones as stone (stone)}
  <path d={stone.outline} stroke={stone.rim} stroke-width={rim} stroke-linejoin="round" />
  {#each stone.facets as facet (facet)}
    <path d={facet.path} fill={facet.fill} />
  {/each}
{/each}
