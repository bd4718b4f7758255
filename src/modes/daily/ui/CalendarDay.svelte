<!-- A day that can be opened, with its medal and score if it was played. -->
<script lang="ts">
  import type { Day } from '../../../engine/calendar';
  import { formatFacts, formatNumber } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { printRoute } from '../../../platform/links/routes';
  import type { Medal } from '../medals';
  import { MEDAL_WORDS, pointsInWords } from './medal-words';
  import MedalArt from './MedalArt.svelte';
  import { dayName, dayNumber } from './month';

  interface Props {
    day: Day;
    today: Day;
    /** Whether it is the day of the game on screen. */
    isOpen: boolean;
    score: number | null;
    /** Undefined while it is not known. */
    medal: Medal | null | undefined;
    isLate: boolean;
  }

  const { day, today, isOpen, score, medal, isLate }: Props = $props();

  /** Today's link has no date, so that it is still today's tomorrow. */
  const setup = $derived(day === today ? undefined : day);
  const facts = $derived.by(() => {
    if (score === null) return t('not played');
    const known = [
      pointsInWords(score),
      medal === null ? t('no medal') : medal && t(MEDAL_WORDS[medal].medal),
      isLate && t('played late'),
    ];
    return formatFacts(known.filter((fact) => typeof fact === 'string'));
  });
  const label = $derived(
    day === today
      ? t('Today, {date}: {facts}', { date: dayName(day), facts })
      : t('{date}: {facts}', { date: dayName(day), facts }),
  );
</script>

<a
  href={printRoute({ type: 'mode', mode: 'daily', setup })}
  class={{ played: score !== null, late: isLate, today: day === today }}
  aria-label={label}
  aria-current={isOpen ? 'page' : undefined}
>
  <span class="row">
    {dayNumber(day)}
    {#if medal !== undefined}<MedalArt {medal} size="1.45rem" />{/if}
  </span>
  {#if score !== null}<small>{formatNumber(score)}</small>{/if}
</a>

<style>
  /* The gap between days is inside the link: seven targets of 44 px just fit a small phone. */
  a {
    position: relative;
    display: grid;
    place-content: center;
    min-height: max(44px, 2.75rem);
    border-radius: var(--radius-sm);
    color: var(--text-soft);
    text-decoration: none;
    isolation: isolate;
  }

  a::before {
    position: absolute;
    inset: 1px;
    z-index: -1;
    border: 1px solid transparent;
    border-radius: var(--radius-sm);
    background: var(--well);
    content: '';
  }

  a:focus-visible {
    z-index: 1;
    outline-offset: -1px;
  }

  span {
    justify-content: center;
    white-space: nowrap;
  }

  .played {
    color: var(--text);
    font-size: var(--font-2xs);
    font-weight: 700;
  }

  .played:not(.late)::before {
    background: var(--on-the-day);
  }

  .late::before {
    border: var(--late);
  }

  .today {
    color: var(--gold);
    font-weight: 800;
  }

  [aria-current]::before {
    border-width: 2px;
    border-color: var(--gold);
  }

  @media (hover: hover) {
    a:hover::before {
      border-color: var(--text);
    }
  }

  /* Every border shows there, so only a day that was played keeps one. */
  @media (forced-colors: active) {
    a:not(.played)::before {
      border-style: none;
    }
  }

  small {
    color: var(--text);
    /* Enlarged text may not run into the next day. */
    font-size: min(var(--font-2xs), max(var(--font-least), 3.2vw));
    font-weight: 400;
    line-height: 1.1;
    white-space: nowrap;
  }
</style>
