<!-- Each grade has a shape of its own, and the colour of its square in a shared result. -->
<script lang="ts" module>
  import { cutStone } from '../../kit/art/cut-stone';
  import { outlineOf, place, polygon, star } from '../../kit/art/geometry';
  import StoneIcon from '../../kit/art/StoneIcon.svelte';
  import { PEARL, tint } from '../../kit/art/tint';
  import type { Grade } from '../../platform/profile/reviews';

  export const GRADE_TINTS = {
    best: tint(0.78, 0.19, 150),
    good: tint(0.64, 0.16, 250),
    slip: tint(0.87, 0.16, 92),
    blunder: tint(0.6, 0.21, 22),
  };

  const TICK = outlineOf('-48,4 -28,-16 -12,2 28,-42 48,-22 -12,42');
  const CROSS = outlineOf(
    '-15,-50 15,-50 15,-15 50,-15 50,15 15,15 15,50 -15,50 -15,15 -50,15 -50,-15 -15,-15',
  );

  const STONES = {
    best: cutStone(star(5, 52, 26, [0, 4]), GRADE_TINTS.best, { glint: true }),
    good: cutStone(TICK, GRADE_TINTS.good, { table: 0 }),
    slip: cutStone(outlineOf('-44,-34 44,-34 0,44'), GRADE_TINTS.slip),
    blunder: cutStone(place(CROSS, [0, 0], 45), GRADE_TINTS.blunder),
    forced: cutStone(polygon(8, 30), PEARL),
  };
</script>

<script lang="ts">
  const { grade }: { grade: Grade } = $props();
</script>

<span class="row"><StoneIcon stones={[STONES[grade]]} size="1.5rem" rim={3} /></span>
