<!-- What the teaser says of a game: the count of each grade, and the best move on its board. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { GameHistory } from '../../engine/journal';
  import { useApp } from '../../kit/app';
  import { DownloadError } from '../../platform/download';
  import { t } from '../../platform/language/t';
  import { gameRecordOf } from '../../platform/session/game-record';
  import BoardPicture from './BoardPicture.svelte';
  import CoachEmblem from './CoachEmblem.svelte';
  import { describeTally, gradesOffer } from './grade-words';
  import { provideOffer } from './latest-offer.svelte';
  import { watchReview, type ReviewState } from './watch-review';

  const { journal }: { journal: GameHistory } = $props();
  const { store } = useApp();
  let shown = $state.raw<ReviewState>();
  const highlight = $derived(shown?.type === 'ready' ? shown.review.highlight : null);

  // Derived, so that a parent which hands over the same journal again restarts nothing.
  const history = $derived(journal);

  $effect(() => {
    const signal = getAbortSignal();
    const { game } = history;
    shown = undefined;
    gameRecordOf(history)
      .then((record) => {
        if (signal.aborted) return;
        signal.onabort = watchReview(store, record, (state) => {
          shown = state;
          if (state.type === 'ready') provideOffer(game, () => gradesOffer(game, state.review));
        });
      })
      .catch((error) => !signal.aborted && (shown = { type: 'failed', error }));
  });
</script>

<span class="picture">
  {#if highlight}
    <BoardPicture
      board={highlight.game.board}
      move={highlight.played}
      lit={highlight.chance}
      kind="better"
      isClose
    />
  {:else}
    <CoachEmblem />
  {/if}
</span>
<span class="line soft">
  {#if shown?.type === 'ready'}
    <b>{describeTally(shown.review.tally)}<span class="unseen">.</span></b>
    {#if highlight}{t('Your best was move {move, number}', { move: highlight.game.moves + 1 })}{/if}
  {:else if shown?.type !== 'failed'}
    {t('Looking over your moves…')}
  {:else if shown.error instanceof DownloadError}
    {t('Could not be downloaded. Try again')}
  {:else}
    {t('Could not review this game')}
  {/if}
</span>

<style>
  .picture {
    display: grid;
    justify-items: center;
  }

  b {
    display: block;
    color: var(--text);
  }
</style>
