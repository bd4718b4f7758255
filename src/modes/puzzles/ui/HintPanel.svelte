<!-- The words above a puzzle: its rule and what a hint would cost, until a hint has more to say. -->
<script lang="ts">
  import { focusBoard } from '../../../kit/play/shortcuts';
  import { t } from '../../../platform/language/t';
  import { SOLVED_UNAIDED } from '../progress';
  import type { Hint } from './hint.svelte';
  import type { HintWords } from './hint-words';
  import Mark from './Mark.svelte';

  interface Props {
    hint: Hint;
    /** What to say while the hint says nothing. */
    text: string;
    /** The puzzle's mark so far, or null if it can earn none. */
    mark: number | null;
  }

  const { hint, text, mark }: Props = $props();
  const { words, wasTaken } = $derived(hint);
  const hasCrown = $derived(mark === SOLVED_UNAIDED);

  const stake = $derived.by(() => {
    if (mark === null) return t('No crown to win here, so hints are free.');
    if (hasCrown) return t('You have its crown, so hints are free.');
    return wasTaken
      ? t('Hint taken: no crown this time.')
      : t('Solve it with no hint to earn a crown.');
  });

  function take({ event }: NonNullable<HintWords['offer']>): void {
    // The button is about to go.
    focusBoard();
    hint.send(event);
  }
</script>

<div class={['note well row wrap', { hinting: words }]}>
  {#if words}
    <p>{words.text}</p>
    {#if words.offer}
      {const offer = $derived(words.offer)}
      <!-- Keyed, so that a double tap cannot take the next offer too. -->
      {#key offer.event.type}
        <button class="button primary" onclick={() => take(offer)}>{offer.label}</button>
      {/key}
    {/if}
  {:else}
    <p>{text}</p>
  {/if}
  <p id="hint-cost" class="soft" hidden={words !== null}>
    {#if hasCrown || (mark !== null && !wasTaken)}<Mark mark={SOLVED_UNAIDED} />{/if}
    {stake}
  </p>
</div>

<style>
  /* As tall as its tallest content, so that the board does not move when a hint comes. */
  .note {
    gap: var(--space-2) var(--space-4);
    place-content: center;
    min-height: 3.6rem;
    width: min(100%, 30rem);
    margin: var(--space-2) auto;
    padding: var(--space-2) var(--space-4);
    background: var(--plate);
    font-size: var(--font-sm);
    line-height: 1.2;
    text-align: center;
    --mark: 1.1rem;
  }

  .hinting {
    border-color: var(--gold);
  }

  p {
    flex: 1 1 7rem;
    font-weight: 700;
  }

  .soft:not([hidden]) {
    display: flex;
    flex-basis: 100%;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    font-size: var(--font-xs);
    font-weight: 400;
  }

  .button {
    padding: 0 var(--space-5);
  }

  /* On the smallest phones the rule keeps to one line, so that the buttons stay on screen. */
  /* stylelint-disable-next-line gemmatch/named-breakpoints -- where its own words wrap */
  @container stage (max-height: 37rem) and (max-width: 22rem) {
    .note {
      min-height: 3.4rem;
      margin-block: var(--space-1);
      padding-block: var(--space-2);
      font-size: var(--font-xs);
    }
  }

  @container stage (--side-by-side) and (not (--tall-side-by-side)) {
    .note {
      gap: var(--space-4);
      min-height: 6.75rem;
    }

    p {
      flex-basis: 100%;
    }
  }
</style>
