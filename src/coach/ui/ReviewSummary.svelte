<!-- A game's review at a glance: what to learn from it first, then its figures. -->
<script lang="ts">
  import { takeFocus } from '../../kit/parts/take-focus';
  import { t } from '../../platform/language/t';
  import type { Review } from '../review';
  import LessonButton from './LessonButton.svelte';
  import Remark from './Remark.svelte';
  import ScoreChart from './ScoreChart.svelte';
  import { describeAccuracy, describeHabit, describeLuck, type Figure } from './summary-words';

  interface Props {
    review: Review;
    onretry: (index: number) => void;
  }

  const { review, onretry }: Props = $props();
  const { habit, lessons } = $derived(review);
</script>

{#snippet figure(name: string, { value, note }: Figure)}
  <div class="well">
    <dt class="label">{name}</dt>
    <dd class="gold">{value}</dd>
    <dd class="soft text-xs">{note}</dd>
  </div>
{/snippet}

<div
  class="summary columns"
  role="group"
  aria-label={t('Your game')}
  tabindex="-1"
  {@attach takeFocus}
>
  <div class="stack">
    {#if habit}
      {const { name, account, advice } = $derived(describeHabit(habit))}
      <Remark>
        <h3><span class="label">{t('Costliest habit')}</span> {name}</h3>
        <p>{account}</p>
        <p class="text-accent">{advice}</p>
      </Remark>
    {/if}
    {#if lessons.length > 0}
      <h3 class="label">{t('Costliest moves')}</h3>
      {#each lessons as lesson, index (lesson.game.moves)}
        <LessonButton {lesson} onclick={() => onretry(index)} />
      {/each}
    {:else}
      <Remark><p>{t('No single move stands out as a mistake.')}</p></Remark>
    {/if}
  </div>
  <div class="stack">
    <dl class="columns centred">
      {@render figure(t('Accuracy'), describeAccuracy(review))}
      {@render figure(t('Luck'), describeLuck(review))}
    </dl>
    <ScoreChart {review} />
    <p class="soft text-xs">
      {t(
        'The coach judges a swap by what it scores, sets up and risks, whichever new gems happened to drop in. It is strict: following the hint in Classic gets about 25% accuracy.',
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

  dl {
    gap: var(--space-4);
    --column: 8rem;
  }

  .well {
    padding: var(--space-4) var(--space-3);
  }

  dd {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .gold {
    font-size: var(--font-2xl);
    line-height: 1.2;
  }
</style>
