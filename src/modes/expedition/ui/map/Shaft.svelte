<!-- The rock between two regions, with crystals in the light of the lower one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shade } from '../../../../kit/art/tint';
  import { colourOfRegion } from './cave-stones';
  import { crystalsOf } from './landmark-art';

  interface Props {
    /** The lower one. */
    region: number;
    /** Which end of the shown region it lies at. */
    edge: 'head' | 'foot';
    children: Snippet;
  }

  const { region, edge, children }: Props = $props();
  const light = $derived(colourOfRegion(region));
</script>

<div
  class={['shaft stack', edge]}
  style:--light={shade(light, -0.32)}
  style:--crystals={`url("${crystalsOf(light)}")`}
>
  {@render children()}
</div>

<style>
  .shaft {
    position: relative;
    justify-items: center;
    padding: var(--space-6) var(--space-5-px) var(--crystal-height);
    background:
      var(--crystals) center bottom / auto var(--crystal-height) repeat-x,
      linear-gradient(transparent, var(--light)) var(--well);
    text-align: center;
    --crystal-height: 7rem;
  }

  .foot {
    padding-block-start: var(--space-7);
  }

  @media (forced-colors: active) {
    .shaft {
      padding-block-end: var(--space-6);
      background: none;
    }
  }
</style>
