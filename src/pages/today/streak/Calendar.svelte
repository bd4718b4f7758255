<!-- The last seven days, or any month, with a mark for each daily game. -->
<script lang="ts">
  import { addDays, type Day } from '../../../engine/calendar';
  import StoneIcon from '../../../kit/art/StoneIcon.svelte';
  import { dayNumber, FIRST_MONTH, monthAfter, monthBefore } from '../../../kit/days/month';
  import { monthName, monthOf, weekdayName, weeksOf } from '../../../kit/days/month';
  import { followReports } from '../../../kit/days/reports.svelte';
  import { FROST } from '../../../kit/days/stones';
  import Button from '../../../kit/parts/Button.svelte';
  import { remembered } from '../../../kit/parts/places.svelte';
  import { furthestDay, longestStreak } from '../../../kit/streak';
  import { t } from '../../../platform/language/t';
  import { briefWeekday, localWeek } from '../../../platform/language/weekdays';
  import type { Profile } from '../../../platform/profile/profile';
  import CalendarDay from './CalendarDay.svelte';
  import DayDialog from './DayDialog.svelte';
  import { standingOf } from './words';

  interface Props {
    profile: Profile;
    today: Day;
    showsMonth: boolean;
  }

  const { profile, today, showsMonth }: Props = $props();

  const last = $derived(furthestDay(profile, today));
  const turnedTo = remembered<Day>('month');
  const month = $derived(turnedTo.current ?? monthOf(today));
  const lastWeek = $derived(Array.from({ length: 7 }, (_, index) => addDays(last, index - 6)));
  const weeks = $derived(showsMonth ? weeksOf(month) : [lastWeek]);
  let chosen = $state<Day | null>(null);

  const reportsOn = followReports(
    () => profile,
    () => weeks.flat().filter((day) => day !== null),
  );
</script>

<div class="calendar centred">
  {#if showsMonth}
    <div class="heading row">
      <Button
        square
        icon="back"
        label={t('Earlier month')}
        disabled={month <= FIRST_MONTH}
        onclick={() => (turnedTo.current = monthBefore(month))}
      />
      <strong aria-live="polite">{monthName(month)}</strong>
      <Button
        square
        icon="next"
        label={t('Later month')}
        disabled={month >= monthOf(last)}
        onclick={() => (turnedTo.current = monthAfter(month))}
      />
    </div>
  {/if}
  <table aria-label={showsMonth ? monthName(month) : t('The last seven days')}>
    <thead>
      <tr>
        {#each showsMonth ? localWeek() : lastWeek as day (day)}
          <th scope="col" class="soft" abbr={weekdayName(day)}>{briefWeekday(day)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeks as week, row (row)}
        <tr>
          {#each week as day, column (day ?? column)}
            <td>
              {#if day !== null && day > last}
                <span class="soft">{dayNumber(day)}</span>
              {:else if day !== null}
                {const reports = $derived(reportsOn(day))}
                <CalendarDay
                  {day}
                  {reports}
                  isToday={day === today}
                  standing={standingOf(profile, day, today, reports)}
                  onclick={() => (chosen = day)}
                />
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if showsMonth}
    <p class="soft key row wrap" aria-hidden="true">
      <span class="row"><i></i> {t('Played on the day')}</span>
      <span class="row"><i class="late"></i> {t('Played late')}</span>
      <span class="row"><StoneIcon stones={FROST} size="1rem" /> {t('Forgiven')}</span>
    </p>
    <p class="bold">
      {t('Longest streak: {days, plural, one {# day} other {# days}}', {
        days: longestStreak(profile),
      })}
    </p>
  {/if}
</div>

{#if chosen}
  <DayDialog
    day={chosen}
    {today}
    {profile}
    reports={reportsOn(chosen)}
    onclose={() => (chosen = null)}
  />
{/if}

<style>
  .calendar {
    --on-the-day: linear-gradient(var(--gold-surface), var(--panel-raised)) var(--gold-surface);
    --late: 1px dashed var(--text-soft);
    --spare: clamp(0px, (100% - 310px) / 2, var(--space-5-px));

    padding-inline: var(--spare);
    font-size: var(--font-xs);
  }

  .heading {
    gap: var(--space-4);
    justify-content: space-between;
    padding-block-start: var(--space-4);
    border-block-start: 1px solid var(--line);
    font-size: var(--font-md);
  }

  table {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }

  th {
    padding: var(--space-1) 0;
    font-size: var(--font-2xs);
  }

  td {
    height: 2rem;
    padding: 0;
  }

  p {
    margin-block-start: var(--space-3);
  }

  .key {
    gap: var(--space-1) var(--space-5);
    justify-content: center;
  }

  .key span {
    gap: var(--space-2);
  }

  i {
    width: 0.85rem;
    height: 0.85rem;
    border: 1px solid var(--shadow-gold);
    border-radius: var(--radius-xs);
    background: var(--on-the-day);
  }

  .late {
    border: var(--late);
    background: var(--well);
  }
</style>
