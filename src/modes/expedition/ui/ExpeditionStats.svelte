<script lang="ts">
  import { GOLD } from '../../../kit/art/tint';
  import { CAVES } from '../../../kit/caves/caves';
  import { fillOf } from '../../../kit/statistics/bar';
  import Bars from '../../../kit/statistics/Bars.svelte';
  import Figures from '../../../kit/statistics/Figures.svelte';
  import Section from '../../../kit/statistics/Section.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { starsOn, totalStars } from '../progress';
  import { caveOf, LAST_LEVEL, LEVELS_PER_CAVE } from '../rules/level';

  const { profile }: { profile: Profile } = $props();

  const stars = $derived(
    Array.from({ length: LAST_LEVEL }, (_, index) => starsOn(profile, index + 1)),
  );
  const caves = $derived(
    CAVES.map(({ name }, cave) => ({
      label: t(name),
      value: stars.reduce((sum, count, index) => sum + (caveOf(index + 1) === cave ? count : 0), 0),
      outOf: 3 * LEVELS_PER_CAVE,
      fill: fillOf(GOLD),
    })),
  );
</script>

<Section
  title={t('Expedition')}
  aside={t('{won, number} of {count, plural, one {# level} other {# levels}} won', {
    won: stars.filter(Boolean).length,
    count: LAST_LEVEL,
  })}
>
  <Figures
    figures={[
      [t('Stars'), totalStars(profile)],
      [t('Three-star levels'), stars.filter((count) => count === 3).length],
      [t('Attempts finished'), profile.totals['games:expedition'] ?? 0],
    ]}
  />
  <Bars label={t('Stars by cave')} bars={caves} />
</Section>
