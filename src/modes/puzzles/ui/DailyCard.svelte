<!-- Today's Daily Puzzle, and those of the week before it. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { addDays, type Day } from '../../../engine/calendar';
  import { reportMissing } from '../../../kit/downloads/missing.svelte';
  import { DownloadError } from '../../../platform/download';
  import { dayFormat } from '../../../platform/language/dates';
  import { t } from '../../../platform/language/t';
  import { briefWeekday } from '../../../platform/language/weekdays';
  import type { Profile } from '../../../platform/profile/profile';
  import { askDailyPuzzle } from '../bot/ask';
  import { markOn } from '../progress';
  import type { Puzzle } from '../rules/position';
  import { linkTo, nameOfDay } from './catalogue';
  import FeaturedPuzzle from './FeaturedPuzzle.svelte';
  import { moveCount } from './figures';
  import Mark, { MARK_NAMES } from './Mark.svelte';

  interface Props {
    today: Day;
    profile: Profile;
    /** The name of the puzzle that is in progress. */
    begun?: string;
  }

  const { today, profile, begun }: Props = $props();

  const dateOf = dayFormat({ weekday: 'short', month: 'short', day: 'numeric', year: 'numeric' });
  const name = $derived(nameOfDay(today));
  const mark = $derived(markOn(profile, name));
  const week = $derived([7, 6, 5, 4, 3, 2, 1].map((ago) => addDays(today, -ago)));
  const status = $derived(begun === name && !mark ? t('In progress') : t(MARK_NAMES[mark]));

  let puzzle = $state.raw<Puzzle>();
  let error = $state.raw<unknown>();
  let tries = $state(1);
  $effect(() => {
    void tries;
    puzzle = error = undefined;
    // The link works without its picture, and says what went wrong if the puzzle cannot be made.
    askDailyPuzzle(today, getAbortSignal()).then(
      (made) => (puzzle = made),
      (cause) => (error = cause),
    );
  });
  $effect(() => {
    if (!(error instanceof DownloadError)) return;
    return reportMissing({
      error,
      get lead() {
        return t('The Daily Puzzle is missing.');
      },
      onretry: () => tries++,
    });
  });
</script>

<section class="panel" aria-label={t('Daily Puzzle')}>
  <FeaturedPuzzle
    {name}
    {mark}
    board={puzzle?.board}
    label={t('Today')}
    detail={puzzle && !mark ? `${moveCount(puzzle.moves)} · ${status}` : status}
  />
  <h2 class="label" id="last-week">{t('The past week')}</h2>
  <ul aria-labelledby="last-week">
    {#each week as day (day)}
      {const earned = $derived(markOn(profile, nameOfDay(day)))}
      <li>
        <a
          href={linkTo(nameOfDay(day))}
          aria-label={t('{date}. {status}', { date: dateOf(day), status: MARK_NAMES[earned] })}
        >
          <Mark mark={earned} />{briefWeekday(day)}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-template-rows: 1fr;
  }

  h2 {
    margin: 0 var(--space-3);
    padding: var(--space-4) var(--space-2) 0;
    border-block-start: 1px solid var(--line);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--touch), 1fr));
    margin: 0 var(--space-3);
    padding: var(--space-1) 0 var(--space-2);
  }

  a {
    display: grid;
    place-items: center;
    min-height: var(--touch);
    padding: var(--space-2) 0;
    border-radius: var(--radius-sm);
    color: var(--text-soft);
    font-size: var(--font-2xs);
    font-weight: 700;
    text-decoration: none;
  }

  a:hover {
    background: var(--hover);
  }
</style>
