<!-- Today's Daily Puzzle. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Day } from '../../../engine/calendar';
  import { reportMissing } from '../../../kit/downloads/missing.svelte';
  import { DownloadError } from '../../../platform/download';
  import { t } from '../../../platform/language/t';
  import type { Profile } from '../../../platform/profile/profile';
  import { askDailyPuzzle } from '../bot/ask';
  import { markOn } from '../progress';
  import type { Puzzle } from '../rules/position';
  import { nameOfDay } from './catalogue';
  import FeaturedPuzzle from './FeaturedPuzzle.svelte';
  import { moveCount } from './figures';
  import { MARK_NAMES } from './marks';

  interface Props {
    today: Day;
    profile: Profile;
    /** The name of the puzzle that is in progress. */
    begun?: string;
  }

  const { today, profile, begun }: Props = $props();

  const name = $derived(nameOfDay(today));
  const mark = $derived(markOn(profile, name));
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
</section>

<style>
  section {
    display: grid;
  }
</style>
