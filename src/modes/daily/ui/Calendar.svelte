<!-- A month of Dailies. Each day up to today is a link to its board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Day } from '../../../engine/calendar';
  import Button from '../../../kit/parts/Button.svelte';
  import { remembered } from '../../../kit/parts/places.svelte';
  import { t } from '../../../platform/language/t';
  import { briefWeekday, WEEK } from '../../../platform/language/weekdays';
  import type { Profile } from '../../../platform/profile/profile';
  import { dailyScoreOn } from '../progress';
  import CalendarDay from './CalendarDay.svelte';
  import { loadMedals } from './load-medals.svelte';
  import { daysOf, FIRST_MONTH, monthAfter, monthBefore, monthName, monthOf } from './month';
  import { dayNumber, weekdayName, weeksOf } from './month';

  interface Props {
    /** The day that is marked, and whose month shows first. */
    day: Day;
    today: Day;
    profile: Profile;
  }

  const { day, today, profile }: Props = $props();
  const titleId = $props.id();
  const turnedTo = remembered<Day>(`calendar:${untrack(() => day)}`);
  const month = $derived(turnedTo.current ?? monthOf(day));
  const hasEarlier = $derived(month > FIRST_MONTH);
  const hasLater = $derived(month < monthOf(today));
  const loaded = loadMedals(() =>
    daysOf(month).filter((date) => dailyScoreOn(profile, date) !== null),
  );
</script>

<div class="calendar centred">
  <div class="heading row">
    <Button
      square
      icon="back"
      label={t('Earlier month')}
      disabled={!hasEarlier}
      onclick={() => (turnedTo.current = monthBefore(month))}
    />
    <strong id={titleId} aria-live="polite">{monthName(month)}</strong>
    <Button
      square
      icon="next"
      label={t('Later month')}
      disabled={!hasLater}
      onclick={() => (turnedTo.current = monthAfter(month))}
    />
  </div>
  <table aria-labelledby={titleId}>
    <thead>
      <tr>
        {#each WEEK as weekday (weekday)}
          <th scope="col" class="soft" abbr={weekdayName(weekday)}>{briefWeekday(weekday)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeksOf(month) as week, row (row)}
        <tr>
          {#each week as date, weekday (weekday)}
            <td>
              {#if date !== null && date > today}
                <span class="soft">{dayNumber(date)}</span>
              {:else if date !== null}
                {const score = $derived(dailyScoreOn(profile, date))}
                <CalendarDay
                  day={date}
                  {today}
                  isOpen={date === day}
                  {score}
                  medal={score === null ? undefined : loaded.medalOn(date, score)}
                  isLate={score !== null && !(date in profile.dailyScores)}
                />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft key row" aria-hidden="true">
    <span class="row"><i></i> {t('Played on the day')}</span>
    <span class="row"><i class="late"></i> {t('Played late')}</span>
  </p>
  {#if loaded.error}<p class="soft" role="status">
      {t('Some medals could not be worked out.')}
    </p>{/if}
</div>

<style>
  .calendar {
    --on-the-day: var(--line);
    --late: 1px dashed var(--text-soft);

    font-size: var(--font-xs);
  }

  .heading {
    gap: var(--space-4);
    justify-content: space-between;
    font-size: var(--font-md);
  }

  /* Seven days of 44 px need more than a narrow dialog gives, so they spread into its padding. */
  table {
    --spread: clamp(0px, (308px - 100%) / 2, 4vw);
    width: calc(100% + 2 * var(--spread));
    margin-inline: calc(-1 * var(--spread));
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    line-height: 1.05rem;
    table-layout: fixed;
  }

  th {
    padding: var(--space-2) 0;
    font-size: var(--font-2xs);
    /* On the narrowest phones, this keeps the outer names out of that padding. */
    --inward: clamp(0px, (340px - 100vw) / 2, 8px);
  }

  th:first-child {
    padding-inline-start: var(--inward);
  }

  th:last-child {
    padding-inline-end: var(--inward);
  }

  td {
    height: 1.75rem;
    padding: 0;
  }

  .key,
  .key span {
    gap: var(--space-3);
    justify-content: center;
  }

  .key {
    flex-wrap: wrap;
    column-gap: var(--space-6);
    margin-block-start: var(--space-3);
  }

  i {
    width: 0.85rem;
    height: 0.85rem;
    border: 1px solid transparent;
    border-radius: var(--radius-xs);
    background: var(--on-the-day);
  }

  .late {
    border: var(--late);
    background: var(--well);
  }
</style>
