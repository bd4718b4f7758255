<script lang="ts">
  import { GEM_TINTS } from '../../../kit/art/tint';
  import { fillOf } from '../../../kit/statistics/bar';
  import Bars from '../../../kit/statistics/Bars.svelte';
  import Figures from '../../../kit/statistics/Figures.svelte';
  import Section from '../../../kit/statistics/Section.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { PUZZLE_SETS, PUZZLES } from '../content/sets';
  import { dailyPuzzlesSolved, markOn, SOLVED_UNAIDED } from '../progress';

  const { profile }: { profile: Profile } = $props();

  const marksOf = (puzzles: readonly { number: number }[]): number[] =>
    puzzles.map(({ number }) => markOn(profile, `number=${number}`)).filter(Boolean);
  const marks = $derived(marksOf(PUZZLES));
  const sets = $derived(
    PUZZLE_SETS.map(({ name, puzzles }) => ({
      label: t(name),
      value: marksOf(puzzles).length,
      outOf: puzzles.length,
      fill: fillOf(GEM_TINTS[4]),
    })),
  );
</script>

<Section
  title={t('Puzzles')}
  aside={t('{solved, number} of {total, number} solved', {
    solved: marks.length,
    total: PUZZLES.length,
  })}
>
  <Figures
    figures={[
      [t('With no hint'), marks.filter((mark) => mark === SOLVED_UNAIDED).length],
      [t('Daily Puzzles'), dailyPuzzlesSolved(profile)],
    ]}
  />
  <Bars label={t('Puzzles solved by set')} bars={sets} />
</Section>
