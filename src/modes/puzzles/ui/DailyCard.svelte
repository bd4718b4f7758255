<!-- Today's Daily Puzzle, and those of the week before it. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { addDays, type Day } from '../../../engine/calendar';
  import { counted } from '../../../engine/words';
  import { reportMissing } from '../../../kit/downloads/missing.svelte';
  import { DownloadError } from '../../../platform/download';
  import { formatDay } from '../../../platform/language/dates';
  import type { Profile } from '../../../platform/profile/profile';
  import { askDailyPuzzle } from '../bot/ask';
  import { markOn } from '../progress';
  import type { Puzzle } from '../rules/position';
  import { linkTo, nameOfDay } from './catalogue';
  import FeaturedPuzzle from './FeaturedPuzzle.svelte';
  import Mark, { MARK_NAMES } from './Mark.svelte';

  interface Props {
    today: Day;
    profile: Profile;
    /** The name of the puzzle that is in progress. */
    begun?: string;
  }

  const { today, profile, begun }: Props = $props();

  const weekdays = new Intl.DateTimeFormat('en', { weekday: 'short', timeZone: 'UTC' });
  const name = $derived(nameOfDay(today));
  const mark = $derived(markOn(profile, name));
  const week = $derived([7, 6, 5, 4, 3, 2, 1].map((ago) => addDays(today, -ago)));
  const status = $derived(begun === name && !mark ? 'In progress' : MARK_NAMES[mark]);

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
    return reportMissing({ error, lead: 'The Daily Puzzle is missing.', onretry: () => tries++ });
  });
</script>

<section class="panel" aria-label="Daily Puzzle">
  <FeaturedPuzzle
    {name}
    {mark}
    board={puzzle?.board}
    label="Today"
    detail={puzzle && !mark ? `${counted(puzzle.moves, 'move')} · ${status}` : status}
  />
  <h2 class="label" id="last-week">The last week</h2>
  <ul aria-labelledby="last-week">
    {#each week as day (day)}
      {const earned = $derived(markOn(profile, nameOfDay(day)))}
      {const weekday = $derived(weekdays.format(new Date(day)))}
      <li>
        <a
          href={linkTo(nameOfDay(day))}
          aria-label="{weekday}, {formatDay(day)}. {MARK_NAMES[earned]}"
        >
          <Mark mark={earned} />{weekday}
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
