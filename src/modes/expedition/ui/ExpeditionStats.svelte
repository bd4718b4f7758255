<!-- How far the player has come in the two modes that can be finished. -->
<script lang="ts">
  import { GEM_TINTS, GOLD } from '../../../kit/art/tint';
  import { CAVES } from '../../../kit/caves/caves';
  import Bars from '../../../kit/statistics/Bars.svelte';
  import Figures from '../../../kit/statistics/Figures.svelte';
  import Section from '../../../kit/statistics/Section.svelte';
  import { fillOf } from '../../../pages/statistics/arrange';
  import type { Profile } from '../../../platform/profile/profile';
  import { PUZZLE_SETS, PUZZLES } from '../../puzzles/content/sets';
  import { dailyPuzzlesSolved, markOn, SOLVED_UNAIDED } from '../../puzzles/progress';
  import { starsOn, totalStars } from '../progress';
  import { caveOf, LAST_LEVEL, LEVELS_PER_CAVE } from '../rules/level';

  const { profile }: { profile: Profile } = $props();

  const stars = $derived(
    Array.from({ length: LAST_LEVEL }, (_, index) => starsOn(profile, index + 1)),
  );
  const caves = $derived(
    CAVES.map(({ name }, cave) => ({
      label: name,
      value: stars.reduce((sum, count, index) => sum + (caveOf(index + 1) === cave ? count : 0), 0),
      outOf: 3 * LEVELS_PER_CAVE,
      fill: fillOf(GOLD),
    })),
  );

  const marksOf = (puzzles: readonly { number: number }[]): number[] =>
    puzzles.map(({ number }) => markOn(profile, `number=${number}`)).filter(Boolean);
  const marks = $derived(marksOf(PUZZLES));
  const sets = $derived(
    PUZZLE_SETS.map(({ name, puzzles }) => ({
      label: name,
      value: marksOf(puzzles).length,
      outOf: puzzles.length,
      fill: fillOf(GEM_TINTS[4]),
    })),
  );
</script>

<Section title="Expedition" aside="{stars.filter(Boolean).length} of {LAST_LEVEL} levels won">
  <Figures
    figures={[
      ['Stars', totalStars(profile)],
      ['Three-star levels', stars.filter((count) => count === 3).length],
      ['Attempts finished', profile.totals['games:expedition'] ?? 0],
    ]}
  />
  <Bars label="Stars by cave" bars={caves} />
</Section>
<Section title="Puzzles" aside="{marks.length} of {PUZZLES.length} solved">
  <Figures
    figures={[
      ['With no hint', marks.filter((mark) => mark === SOLVED_UNAIDED).length],
      ['Daily Puzzles', dailyPuzzlesSolved(profile)],
    ]}
  />
  <Bars label="Puzzles solved by set" bars={sets} />
</Section>
