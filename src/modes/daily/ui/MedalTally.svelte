<!-- How many of each medal the player holds. -->
<script lang="ts">
  import Failure from '../../../kit/downloads/Failure.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { dailyScoreOn } from '../progress';
  import { retryMedals } from './follow-field.svelte';
  import { loadMedals } from './load-medals.svelte';
  import MedalRow from './MedalRow.svelte';

  const { profile }: { profile: Profile } = $props();

  /** Every Daily that has a score, whether played on the day or later. */
  const scored = $derived(Object.keys({ ...profile.dailyScores, ...profile.lateScores }));
  const loaded = loadMedals(() => scored);
  const medals = $derived(
    scored.map((day) => loaded.medalOn(day, dailyScoreOn(profile, day) ?? 0)),
  );
  const count = (medal: (typeof medals)[number]): number =>
    medals.filter((each) => each === medal).length;
</script>

<MedalRow
  label={t('Medals won')}
  figures={{ bronze: count('bronze'), silver: count('silver'), gold: count('gold') }}
/>
{#if count(undefined) > 0}
  {const days = $derived(count(undefined))}
  {#if loaded.error}
    <Failure
      error={loaded.error}
      lead={t('The medals for {days, plural, one {# day} other {# days}} could not be counted.', {
        days,
      })}
      onretry={retryMedals}
    />
  {:else}
    <p class="soft text-xs centred">
      {t('Counting the medals for {days, plural, one {# more day} other {# more days}}…', { days })}
    </p>
  {/if}
{/if}
