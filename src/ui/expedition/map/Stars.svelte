<!-- The three stars of a level. `--star` is the width of one. -->
<script lang="ts" module>
  import { cutStone } from '../../art/cut-stone';
  import { star } from '../../art/geometry';
  import { GOLD, tint } from '../../art/tint';

  const OUTLINE = star(5, 49, 25);
  export const STAR_BOX = '-52 -55 104 102';
  export const EARNED = cutStone(OUTLINE, GOLD, { table: 0, glint: true });
  // Lit the wrong way round, which the eye reads as a hollow.
  const SOCKET = {
    ...cutStone(OUTLINE, tint(0.22, 0.04, 288), { table: 0.62, relief: -0.07 }),
    rim: '#8474d6',
  };
</script>

<script lang="ts">
  import Stones from '../../art/Stones.svelte';

  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label="{count} of 3 stars">
  {#each [1, 2, 3] as place (place)}
    <svg class={{ earned: place <= count }} viewBox={STAR_BOX}>
      <Stones stones={[place <= count ? EARNED : SOCKET]} rim={8} />
    </svg>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
    vertical-align: middle;
  }

  svg {
    flex: none;
    width: var(--star, 1.25rem);
    height: var(--star, 1.25rem);
  }
</style>
