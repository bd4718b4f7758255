<!-- The way to the coach from a result, which names the game's costliest move. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import Icon from '../../kit/parts/Icon.svelte';
  import type { TeaserProps } from '../../kit/play/reviewer';
  import { DownloadError } from '../../platform/download';
  import { t } from '../../platform/language/t';
  import { gameRecordOf } from '../../platform/session/game-record';
  import CoachEmblem from './CoachEmblem.svelte';
  import { teaserOf } from './lesson-words';
  import { watchReview, type ReviewState } from './watch-review';

  const { journal, disabled, onopen }: TeaserProps = $props();
  let shown = $state.raw<ReviewState>();
  const line = $derived.by(() => {
    if (!shown || shown.type === 'working') return t('Looking over your moves…');
    if (shown.type === 'failed') {
      const isMissing = shown.error instanceof DownloadError;
      return isMissing ? t('Could not be downloaded. Try again') : t('Could not review this game');
    }
    const { lessons, accuracy } = shown.review;
    if (lessons.length > 0) return teaserOf(lessons[0]);
    return accuracy === null
      ? t('You never had a choice that mattered')
      : t('No clear mistake. Well played!');
  });

  // Derived, so that a parent which hands over the same journal again restarts nothing.
  const history = $derived(journal);

  $effect(() => {
    const signal = getAbortSignal();
    shown = undefined;
    gameRecordOf(history)
      .then((record) => {
        if (signal.aborted) return;
        signal.onabort = watchReview(record, (state) => (shown = state));
      })
      .catch((error) => !signal.aborted && (shown = { type: 'failed', error }));
  });
</script>

<button class="button" aria-disabled={disabled} onclick={() => !disabled && onopen()}>
  <CoachEmblem />
  <span class="words grow">
    <span class="label">{t('Coach')}</span>
    <span class={['line', { soft: shown?.type !== 'ready' }]}>
      {line}
    </span>
  </span>
  <Icon name="next" />
</button>

<style>
  /* Room for the name and two lines, so the height is the same whatever is said. */
  .button {
    display: flex;
    flex: none;
    gap: var(--space-4);
    width: 100%;
    min-height: 3.25rem;
    padding-block: 0;
    padding-inline: var(--space-4) var(--space-2);
    color: var(--gold);
    text-align: start;
    transition: opacity 0.2s;
  }

  .words {
    min-width: 0;
    container-type: inline-size;
  }

  .label {
    display: block;
    color: inherit;
  }

  .line {
    display: block;
    font-size: clamp(var(--font-xs), 4cqw, var(--font-md));
    font-weight: 500;
  }

  .line:not(.soft) {
    color: var(--text);
  }
</style>
