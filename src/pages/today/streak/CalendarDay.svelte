<!-- A day that can be chosen, with a mark for each of its games. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import StoneIcon from '../../../kit/art/StoneIcon.svelte';
  import { dayName, dayNumber } from '../../../kit/days/month';
  import type { Report } from '../../../kit/days/reports.svelte';
  import { reportInWords } from '../../../kit/days/share-day';
  import { SOCKET, FROST } from '../../../kit/days/stones';
  import { formatFacts } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import type { Standing } from './words';

  interface Props {
    day: Day;
    isToday: boolean;
    standing: Standing;
    reports: readonly Report[];
    onclick: () => void;
  }

  const { day, isToday, standing, reports, onclick }: Props = $props();

  const label = $derived.by(() => {
    const standings = {
      counts: t('played on the day'),
      forgiven: t('forgiven'),
      late: t('played late'),
      empty: t('no result'),
    };
    const date = dayName(day);
    const facts = formatFacts([standings[standing], ...reports.flatMap(reportInWords)]);
    return isToday
      ? t('Today, {date}: {facts}', { date, facts })
      : t('{date}: {facts}', { date, facts });
  });
</script>

<button
  class={standing}
  aria-label={label}
  aria-current={isToday ? 'date' : undefined}
  aria-haspopup="dialog"
  {onclick}
>
  <span class="row">
    {#if standing === 'forgiven'}<StoneIcon stones={FROST} size="1rem" />{/if}{dayNumber(day)}
  </span>
  <span class="row marks">
    {#each reports as { game, result } (game)}
      <StoneIcon stones={result?.mark ?? SOCKET} size="min(1.25rem, 50%)" />
    {/each}
  </span>
</button>

<style>
  /* The gap between days is inside the button: seven targets of 44 px just fit a small phone. */
  button {
    position: relative;
    display: block;
    width: 100%;
    min-height: max(44px, 3.25rem);
    padding: var(--space-2) var(--space-2-px);
    border: 0;
    border-radius: var(--radius-sm);
    background: none;
    color: var(--text-soft);
    font-weight: 700;
    line-height: 1.1rem;
    cursor: pointer;
    isolation: isolate;
  }

  button::before {
    position: absolute;
    inset: 1.5px;
    z-index: -1;
    border: 1px solid transparent;
    border-radius: var(--radius-sm);
    background: var(--well);
    content: '';
  }

  button:focus-visible {
    z-index: 1;
    outline-offset: -1px;
  }

  span {
    justify-content: center;
    white-space: nowrap;
  }

  /* Three in a row would be too small to read on a phone, so there the third nests below. */
  .marks {
    flex-wrap: wrap;
    padding-block-end: var(--space-2);
  }

  .marks :global(svg) {
    height: auto;
    margin-block-end: calc(-1 * var(--space-2));
  }

  .counts {
    color: var(--text);
  }

  .counts::before {
    border-color: var(--shadow-gold);
    background: var(--on-the-day);
  }

  .forgiven {
    color: var(--accent);
  }

  .forgiven::before {
    border-color: var(--line-accent);
    background: var(--accent-surface);
  }

  .late::before {
    border: var(--late);
  }

  [aria-current] {
    color: var(--gold);
  }

  [aria-current]::before {
    border: 2px solid var(--gold);
  }

  @media (hover: hover) {
    button:hover::before {
      border-color: var(--text);
    }
  }

  /* Every border shows there, so a day with nothing to tell goes without. */
  @media (forced-colors: active) {
    .empty:not([aria-current])::before {
      border-style: none;
    }
  }
</style>
