<script lang="ts">
  import type { Message } from '../../../engine/message';
  import { sumOf } from '../../../engine/sum';
  import { GOLD } from '../../../kit/art/tint';
  import { fillOf, type Bar } from '../../../kit/statistics/bar';
  import Bars from '../../../kit/statistics/Bars.svelte';
  import Figures from '../../../kit/statistics/Figures.svelte';
  import Section from '../../../kit/statistics/Section.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { starsOn, totalStars } from '../progress';
  import { LAST_LEVEL } from '../rules/level';
  import { levelsOfCave, levelsOfRegion, numbersIn, type Span } from '../rules/regions';
  import { cavesIn, REGIONS } from './regions';
  import DailyLevelFigures from './daily/DailyLevelFigures.svelte';

  const { profile }: { profile: Profile } = $props();

  const stars = $derived(
    Array.from({ length: LAST_LEVEL }, (_, index) => starsOn(profile, index + 1)),
  );

  function barOf(name: Message, levels: Span, colour = GOLD): Bar {
    const numbers = numbersIn(levels);
    const value = sumOf(numbers, (level) => stars[level - 1]);
    return { label: t(name), value, outOf: 3 * numbers.length, fill: fillOf(colour) };
  }

  // Twenty-five bars would bury the rest of the page, so the Deep has one for each region.
  const bars = $derived(
    REGIONS.flatMap(({ name, light }, region) =>
      region === 0
        ? cavesIn(region).map((cave) => barOf(cave.name, levelsOfCave(cave.index)))
        : barOf(name, levelsOfRegion(region), light),
    ),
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
  <Bars label={t('Stars by cave and region')} {bars} />
  <DailyLevelFigures {profile} />
</Section>
