<!-- A game's review at a glance: the grades and the best move first, then what to learn from it. -->
<script lang="ts">
  import { takeFocus } from '../../kit/parts/take-focus';
  import { t } from '../../platform/language/t';
  import { MOST_POSITIONS } from '../../platform/profile/reviews';
  import type { Review } from '../review';
  import BestMove from './BestMove.svelte';
  import GradeCounts from './GradeCounts.svelte';
  import LessonButton from './LessonButton.svelte';
  import Remark from './Remark.svelte';
  import ScoreChart from './ScoreChart.svelte';
  import { describeHabit, describeLuck } from './summary-words';

  interface Props {
    review: Review;
    onretry: (index: number) => void;
  }

  const { review, onretry }: Props = $props();
  const { tally, highlight, habit, lessons } = $derived(review);
  /** Whether the list passes over a mistake that the counts would lead one to expect in it. */
  const skipsRepeats = $derived(
    lessons.length < Math.min(MOST_POSITIONS, tally.slip + tally.blunder) ||
      lessons.some(({ grade }, index) => grade === 'slip' && index < tally.blunder),
  );
</script>

<div
  class="summary columns"
  role="group"
  aria-label={t('Your game')}
  tabindex="-1"
  {@attach takeFocus}
>
  <div class="stack">
    <GradeCounts {tally} />
    {#if highlight}<BestMove {highlight} />{/if}
    {#if lessons.length > 0}
      <h3 class="label">{t('Costliest mistakes')}</h3>
      {#each lessons as lesson, index (lesson.game.moves)}
        <LessonButton {lesson} onclick={() => onretry(index)} />
      {/each}
      {#if skipsRepeats}
        <p class="soft text-xs">
          {t('A chance that you missed on several moves is listed only once.')}
        </p>
      {/if}
    {:else}
      <Remark><p>{t('You made no slips and no blunders.')}</p></Remark>
    {/if}
  </div>
  <div class="stack">
    {#if habit}
      {const { name, account, advice } = $derived(describeHabit(habit))}
      <Remark>
        <h3><span class="label">{t('Costliest habit')}</span> {name}</h3>
        <p>{account}</p>
        <p class="text-accent">{advice}</p>
      </Remark>
    {/if}
    <ScoreChart {review} />
    <p class="centred text-sm">{describeLuck(review)}</p>
    <p class="soft text-xs">
      {t(
        'The coach compares each swap with the others you could have made. The new gems that happened to drop in never change a grade.',
      )}
    </p>
  </div>
</div>

<style>
  .summary {
    gap: var(--space-5) var(--space-7);
    align-items: start;
    outline: none;
    --column: 19rem;
  }

  h3:not(.label) {
    font-size: var(--font-lg);
  }

  h3 .label {
    display: block;
    margin-block-end: var(--space-1);
  }
</style>
