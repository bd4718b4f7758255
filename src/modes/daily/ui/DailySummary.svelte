<!-- A day's medal scores, the streak and the calendar. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Day } from '../../../engine/calendar';
  import { msg } from '../../../engine/message';
  import Failure from '../../../kit/downloads/Failure.svelte';
  import { currentStreak, longestStreak } from '../../../kit/streak';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { medalFor, medalScores, type Field } from '../medals';
  import { dailyScoreOn } from '../progress';
  import Calendar from './Calendar.svelte';
  import { followField, retryMedals } from './follow-field.svelte';
  import { describeStanding } from './medal-words';
  import MedalRow from './MedalRow.svelte';

  const { day, today, profile }: { day: Day; today: Day; profile: Profile } = $props();

  const score = $derived(dailyScoreOn(profile, day));
  const followed = followField(untrack(() => day));
  const { field, error } = $derived(followed);

  function captionFor(field: Field): string {
    if (score === null) return t('Reach these scores to win a medal.');
    return `${t('You scored {score, number}', { score })} · ${describeStanding(field, score)}`;
  }

  const daysInWords = (count: number): string =>
    t('{count, plural, one {# day} other {# days}}', { count });
</script>

<section class="stack" aria-label={t('Your Dailies')}>
  <div>
    {#if error}
      <Failure
        {error}
        lead={t('The medal scores could not be worked out.')}
        onretry={retryMedals}
      />
    {:else}
      <MedalRow
        label={t('Medal scores')}
        figures={field ? medalScores(field) : null}
        held={field && score !== null ? medalFor(field, score) : null}
      />
      <p class="soft centred">{field ? captionFor(field) : t('Working out the medals…')}</p>
    {/if}
  </div>
  <dl class="wrap">
    <div>
      <dt class="label">{t('Streak')}</dt>
      <dd class="gold">{daysInWords(currentStreak(profile, today))}</dd>
    </div>
    <div>
      <dt class="label">{t(msg('Longest', 'streak'))}</dt>
      <dd>{daysInWords(longestStreak(profile))}</dd>
    </div>
  </dl>
  <Calendar {day} {today} {profile} />
</section>

<style>
  p {
    margin-block-start: var(--space-2);
    font-size: var(--font-xs);
  }

  dl {
    gap: 0 var(--space-6);
    justify-content: space-evenly;
    padding-block: var(--space-2);
    border-block: 1px solid var(--line);
  }

  dl div {
    display: flex;
    gap: var(--space-4);
    align-items: baseline;
  }

  dd {
    font-size: var(--font-lg);
    font-weight: 800;
  }

  /* A dialog on a phone that lies on its side has room for six weeks, with nothing above them. */
  @media (--phone-landscape) {
    :global(.tall) section {
      grid-template-rows: repeat(4, auto) 1fr;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: var(--space-7);
      column-span: all;
    }

    :global(.tall) section :global(.calendar) {
      display: contents;
    }

    :global(.tall) section :global(table) {
      grid-area: 1 / 2 / -1;
      align-self: start;
    }
  }
</style>
