<!-- The Daily Levels in Statistics, apart from the stars of the map. -->
<script lang="ts">
  import { sumOf } from '../../../../engine/sum';
  import Figures from '../../../../kit/statistics/Figures.svelte';
  import { t } from '../../../../platform/language/t';
  import type { Profile } from '../../../../platform/profile/profile';

  const { profile }: { profile: Profile } = $props();
  const wins = $derived(Object.values(profile.dailyLevels).filter((stars) => stars > 0));
</script>

<Figures
  figures={[
    [t('Daily Levels won'), wins.length],
    [t('Daily Level stars'), sumOf(wins, (stars) => stars)],
  ]}
/>
