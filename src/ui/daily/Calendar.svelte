<!-- A month of Dailies, with a gem and the score on each day that was played. -->
<script lang="ts">
  import type { Profile } from '../../progress/profile';
  import type { Day } from '../../rules/calendar';
  import { COLOURS } from '../../rules/tile';
  import TileArt from '../art/TileArt.svelte';
  import { formatNumber } from '../format';
  import Icon from '../parts/Icon.svelte';
  import { monthAfter, monthBefore, monthName, monthOf, WEEKDAYS, weeksOf } from './month';

  interface Props {
    /** The day that is marked, and whose month shows first. */
    day: Day;
    scores: Profile['dailyScores'];
  }

  const { day, scores }: Props = $props();
  const titleId = $props.id();
  let month = $derived(monthOf(day));
  const months = $derived([day, ...Object.keys(scores)].map(monthOf).sort());
  const hasEarlier = $derived(month > months[0]);
  const hasLater = $derived(month < months[months.length - 1]);
</script>

<div>
  <div class="heading">
    <button
      class="button square"
      aria-label="Earlier month"
      aria-disabled={!hasEarlier}
      onclick={() => hasEarlier && (month = monthBefore(month))}
    >
      <Icon name="back" />
    </button>
    <strong id={titleId} aria-live="polite">{monthName(month)}</strong>
    <button
      class="button square"
      aria-label="Later month"
      aria-disabled={!hasLater}
      onclick={() => hasLater && (month = monthAfter(month))}
    >
      <Icon name="next" />
    </button>
  </div>
  <table aria-labelledby={titleId}>
    <thead>
      <tr>
        {#each WEEKDAYS as weekday (weekday)}
          <th scope="col" class="soft" abbr={weekday}>{weekday.slice(0, 2)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each weeksOf(month) as week, row (row)}
        <tr>
          {#each week as date, weekday (weekday)}
            {#if date === null}
              <td></td>
            {:else}
              {const number = $derived(Number(date.slice(8)))}
              {const score = $derived(date in scores ? formatNumber(scores[date]) : null)}
              <td
                class={['day', { played: score }]}
                aria-current={date === day ? 'date' : undefined}
                aria-label={score && `${number}: ${score} points`}
              >
                {#if score}
                  <TileArt face={{ kind: 'plain', colour: COLOURS[weekday] }} size="1.05rem" />
                {/if}{number}
                {#if score}<small>{score}</small>{/if}
              </td>
            {/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .heading {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }

  table {
    width: 100%;
    border-spacing: 2px;
    font-size: 0.8rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.05rem;
    text-align: center;
    table-layout: fixed;
  }

  th {
    padding: 0.25rem 0;
  }

  .day {
    height: 2.25rem;
    padding: 0;
    border-radius: 0.5rem;
    background: var(--well);
    color: var(--text-soft);
  }

  .played {
    background: var(--panel-raised);
    color: var(--text);
    font-weight: 700;
  }

  small {
    display: block;
    color: var(--gold);
    font-size: 0.66rem;
    line-height: 1.1;
  }

  [aria-current] {
    outline: 2px solid var(--gold);
    outline-offset: -1px;
  }
</style>
