<!-- The share of each grade in the recent games that the coach has reviewed. -->
<script lang="ts">
  import { getAbortSignal, untrack } from 'svelte';
  import { catchUp } from '../../coach/keep';
  import { describeTally, GIVEN_GRADES, GRADE_NAMES } from '../../coach/ui/grade-words';
  import { GRADE_TINTS } from '../../coach/ui/GradeStone.svelte';
  import type { Day } from '../../engine/calendar';
  import { sumOf } from '../../engine/sum';
  import { shade } from '../../kit/art/tint';
  import Section from '../../kit/statistics/Section.svelte';
  import { formatDay } from '../../platform/language/dates';
  import { t } from '../../platform/language/t';
  import { modeOf } from '../../platform/modes';
  import type { PastGame } from '../../platform/profile/past-games';
  import { reviewKey, type KeptReview, type KeptReviews } from '../../platform/profile/reviews';
  import { readPastGames } from '../../platform/storage/past-games';
  import type { Store } from '../../platform/storage/store';

  const { store, today, reviews }: { store: Store; today: Day; reviews: KeptReviews } = $props();

  const LEAST_COLUMNS = 12;
  /** The latest games are compared with as many before them. */
  const COMPARED = 5;

  // A review has a day and no time, so the order comes from the list of past games.
  let games = $state.raw<readonly PastGame[]>([]);
  $effect(() => {
    void reviews;
    const signal = getAbortSignal();
    untrack(() => readPastGames(store, today)).then(
      (read) => !signal.aborted && (games = read.games),
      () => {},
    );
  });
  $effect(() => {
    const signal = getAbortSignal();
    untrack(() => void catchUp(store, today, signal));
  });

  const gradedIn = ({ tally }: KeptReview): number => sumOf(GIVEN_GRADES, (grade) => tally[grade]);
  const shown = $derived(
    [...new Set(games.map(reviewKey))]
      .flatMap((key) => reviews[key] ?? [])
      .filter(gradedIn)
      .reverse(),
  );

  const inTen = (some: readonly KeptReview[]): number =>
    Math.round((10 * sumOf(some, ({ tally }) => tally.best + tally.good)) / sumOf(some, gradedIn));

  const summary = $derived.by(() => {
    const count = Math.min(COMPARED, Math.floor(shown.length / 2));
    if (count === 0)
      return t('About {now, number} in 10 of your moves were best or good.', { now: inTen(shown) });
    return t(
      '{count, plural, one {In your last game, about {now, number} in 10 moves were best or good. In the one before, it was {then, number} in 10.} other {In your last # games, about {now, number} in 10 moves were best or good. In the # before, it was {then, number} in 10.}}',
      { count, now: inTen(shown.slice(-count)), then: inTen(shown.slice(-2 * count, -count)) },
    );
  });
</script>

{#if shown.length > 0}
  <Section title={t('The coach’s grades')} aside={t('One column for each game, oldest first')}>
    <ol
      class="well"
      aria-label={t('Grades by game')}
      style:--columns={Math.max(LEAST_COLUMNS, shown.length)}
    >
      {#each shown as review (reviewKey(review))}
        {const text = $derived(
          t('{mode} on {date}: {grades}', {
            mode: modeOf(review.mode).name,
            date: formatDay(review.day),
            grades: describeTally(review.tally),
          }),
        )}
        <li title={text}>
          <span class="unseen">{text}</span>
          {#each GIVEN_GRADES.filter((grade) => review.tally[grade] > 0) as grade (grade)}
            <i
              class={grade}
              style:flex={review.tally[grade]}
              style:--fill={shade(GRADE_TINTS[grade])}
            ></i>
          {/each}
        </li>
      {/each}
    </ol>
    <p class="key wrap soft text-xs" aria-hidden="true">
      {#each GIVEN_GRADES as grade (grade)}
        <span class="row">
          <i class={grade} style:--fill={shade(GRADE_TINTS[grade])}></i>
          {t(GRADE_NAMES[grade])}
        </span>
      {/each}
    </p>
    <p class="centred text-sm">{summary}</p>
  </Section>
{/if}

<style>
  ol {
    display: grid;
    grid-template: 8rem / repeat(var(--columns), minmax(0, 1fr));
    gap: min(var(--space-4), 0.9cqw);
    padding: var(--space-4);
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    gap: var(--space-1-px);
  }

  /* The patterns tell the grades apart without their colours. */
  i {
    min-height: 2px;
    border-radius: var(--radius-xs);
    background: var(--pattern), var(--fill);
    forced-color-adjust: none;
    --pattern: linear-gradient(90deg, var(--shine) 50%, transparent 0);
  }

  .good {
    --pattern: none;
  }

  .slip {
    --pattern: repeating-linear-gradient(0deg, var(--shade) 0 1px, transparent 0 4px);
  }

  .blunder {
    --pattern: repeating-linear-gradient(45deg, var(--shadow) 0 2px, transparent 0 6px);
  }

  .key {
    gap: var(--space-2) var(--space-6);
    justify-content: center;
  }

  .key i {
    width: 1rem;
    height: 1rem;
    margin-inline-end: var(--space-3);
  }
</style>
