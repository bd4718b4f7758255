<!-- The scores that win a day's medals, and where the player's own stands among them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Day } from '../../../engine/calendar';
  import Failure from '../../../kit/downloads/Failure.svelte';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { medalFor, medalScores, type Field } from '../medals';
  import { dailyScoreOn } from '../progress';
  import { followField, retryMedals } from './follow-field.svelte';
  import { describeStanding } from './medal-words';
  import MedalRow from './MedalRow.svelte';

  const { day, profile }: { day: Day; profile: Profile } = $props();

  const score = $derived(dailyScoreOn(profile, day));
  const followed = followField(untrack(() => day));
  const { field, error } = $derived(followed);

  const captionFor = (field: Field): string =>
    score === null ? t('Reach these scores to win a medal.') : describeStanding(field, score);
</script>

{#if error}
  <Failure {error} lead={t('The medal scores could not be worked out.')} onretry={retryMedals} />
{:else}
  <MedalRow
    label={t('Medal scores')}
    figures={field ? medalScores(field) : null}
    held={field && score !== null ? medalFor(field, score) : null}
  />
  <p class="soft centred text-xs">{field ? captionFor(field) : t('Working out the medals…')}</p>
{/if}
