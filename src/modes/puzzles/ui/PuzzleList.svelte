<!-- Every puzzle, and first the ones that the player is most likely to want. All are open. -->
<script lang="ts">
  import { printBoard } from '../../../engine/notation';
  import type { RunningApp } from '../../../kit/app';
  import ModeLinks from '../../../kit/navigation/ModeLinks.svelte';
  import Page from '../../../kit/parts/Page.svelte';
  import WorkshopLink from '../../../kit/workshop/WorkshopLink.svelte';
  import { t } from '../../../platform/language/t';
  import { onOtherTabSaved } from '../../../platform/storage/other-tabs';
  import { PUZZLE_SETS } from '../content/sets';
  import { SOLVED, SOLVED_UNAIDED } from '../progress';
  import { nameOfDay, nameOfNumber, nextUnsolved } from './catalogue';
  import DailyCard from './DailyCard.svelte';
  import FeaturedPuzzle from './FeaturedPuzzle.svelte';
  import { figuresInWords, goalInWords } from './figures';
  import { puzzlesInProgress, type Begun } from './in-progress';
  import Mark from './Mark.svelte';
  import { MARK_NAMES } from './marks';
  import PuzzleSet from './PuzzleSet.svelte';

  const { app }: { app: RunningApp } = $props();

  const { profile } = $derived(app);
  const { today } = $derived(app.snapshot.context);
  const next = $derived(nextUnsolved(profile));

  let allBegun = $state.raw<readonly Begun[]>([]);
  const begunToday = $derived(allBegun.find(({ name }) => name === nameOfDay(today)));
  const begun = $derived(allBegun.find((each) => each !== begunToday));

  /** If it fails the list is still whole, and a puzzle's own card resumes it. */
  function readBegun(): void {
    puzzlesInProgress(app.store).then(
      (found) => (allBegun = found),
      () => {},
    );
  }
  readBegun();
  onOtherTabSaved(readBegun);
</script>

<Page title={t('Puzzles')}>
  {#snippet action()}<WorkshopLink />{/snippet}
  <div class="tabs foot well"><ModeLinks layout="tabs" current="puzzle" /></div>
  <div class="first columns">
    <DailyCard {today} {profile} begun={begunToday?.name} />
    <div class="panel onward">
      {#if begun}
        <FeaturedPuzzle
          name={begun.name}
          board={printBoard(begun.game.board)}
          label={t('Continue')}
          detail={figuresInWords(begun.game)}
        />
      {/if}
      {#if !next}
        <p class="gold">{t('You have solved every numbered puzzle.')}</p>
      {:else if nameOfNumber(next.number) !== begun?.name}
        <FeaturedPuzzle
          name={nameOfNumber(next.number)}
          board={next.board}
          label={t('Next to solve')}
          detail={goalInWords(next.moves)}
        />
      {/if}
      <p class="key soft wrap">
        {#each [SOLVED, SOLVED_UNAIDED] as mark (mark)}
          <span class="row"><Mark {mark} /> {t(MARK_NAMES[mark])}</span>
        {/each}
      </p>
    </div>
  </div>
  {#each PUZZLE_SETS.keys() as set (set)}
    <PuzzleSet {set} {profile} next={next?.number} />
  {/each}
</Page>

<style>
  .first {
    gap: var(--space-5);
    --column: 21rem;
  }

  .onward {
    display: grid;
    grid-template-rows: 1fr;
  }

  .gold {
    align-self: center;
    padding: var(--space-6);
    text-align: center;
  }

  .key {
    gap: var(--space-2) var(--space-6);
    justify-content: center;
    margin: 0 var(--space-3);
    padding: var(--space-4) 0;
    border-block-start: 1px solid var(--line);
    font-size: var(--font-xs);
    --mark: 1.2rem;
  }

  .key span {
    gap: var(--space-3);
  }

  /* At the foot, as on a play screen, but first for the keyboard, with sixty cards between. */
  .tabs {
    position: sticky;
    inset-block-end: 6px;
    z-index: 1;
    order: 1;
    justify-self: center;
    width: min(100%, 30rem);
    padding: var(--space-2);
    background: var(--night);
    box-shadow: 0 0 1.5rem var(--shadow);
  }

  /* With large text they take several rows, which would cover the list. */
  @container stage (--narrow) {
    .tabs {
      position: static;
    }
  }
</style>
