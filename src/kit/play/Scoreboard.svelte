<script lang="ts">
  import type { Figure } from './header-figures';
  import Score from './Score.svelte';

  interface Props {
    score: number;
    roll: number;
    /** Before it and after it. */
    figures: readonly [Figure | undefined, Figure | undefined];
  }

  const { score, roll, figures }: Props = $props();
</script>

{#snippet beside(figure: Figure | undefined)}
  {#if figure}
    <p class={['figure', { urgent: figure.urgent, goal: figure.note }]}>
      <span class="label">{figure.label}</span> <b translate="no">{figure.value}</b>
      {#if figure.note}<span class="soft text-2xs">{figure.note}</span>{/if}
    </p>
  {/if}
{/snippet}

<div class="scoreboard row wrap">
  {@render beside(figures[0])}
  <div class="score"><Score {score} {roll} /></div>
  {@render beside(figures[1])}
</div>

<style>
  .scoreboard {
    gap: var(--space-2);
    text-align: center;
  }

  .score {
    flex: 3 1 var(--score-width, 8rem);
  }

  .figure {
    display: grid;
    flex: 1 1 5rem;
    padding: var(--space-1) var(--space-2) 0;
    border-radius: var(--radius-sm);
    background: var(--plate);
    line-height: 1.2;
  }

  .label {
    letter-spacing: 0.04em;
    white-space: nowrap;
  }

  b {
    font-size: var(--font-xl);
    font-variant-numeric: tabular-nums;
  }

  .goal {
    flex-basis: 6rem;
    border: 1px solid var(--line-accent);
    line-height: 1.05;
    white-space: nowrap;
  }

  /* With longer labels, a second row would take the board's room. */
  .goal + .score {
    --score-width: 5rem;
  }

  .goal b {
    color: var(--accent);
    font-size: calc(var(--score-size) / 2);
  }

  .urgent b {
    color: var(--danger);
  }

  @container stage (--side-by-side) {
    .score {
      flex-basis: 100%;
      order: -1;
    }

    .scoreboard {
      row-gap: var(--space-6);
    }
  }
</style>
