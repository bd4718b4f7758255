<!-- What is left to do, and the moves left to do it in. -->
<script lang="ts">
  import { plural } from '../../../../engine/words';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import { URGENT_MOVES } from '../../../../kit/play/header-figures';
  import type { Tracked } from '../../rules/level';
  import { shortfallOf, statusOf, verbOf } from '../goal-words';
  import GoalIcon from '../GoalIcon.svelte';

  const { goals, movesLeft }: { goals: readonly Tracked[]; movesLeft: number } = $props();

  const isShort = $derived(movesLeft <= URGENT_MOVES && goals.some(({ left }) => left > 0));
</script>

<div class="tally wrap">
  <p class={['panel', 'moves', { short: isShort }]}>
    <b class="row" translate="no">{movesLeft}</b>
    <small>{plural(movesLeft, 'move')} left</small>
  </p>
  <ul class="panel wrap" aria-label="Goals">
    {#each goals as goal, index (index)}
      <li class={['row', { met: goal.left === 0 }]}>
        <span class="unseen">{statusOf(goal)}</span>
        <span class="row" data-goal={index}><GoalIcon {goal} /></span>
        <span class="figure" aria-hidden="true">
          {#if goal.left === 0}
            <b class="row"><span class="tick"><Icon name="check" /></span></b><small>done</small>
          {:else if goal.type === 'chain'}
            <b class="row" translate="no">×{goal.count}</b><small>
              combo{goal.left < goal.count ? `, ${shortfallOf(goal)}` : ''}
            </small>
          {:else}
            <b class="row" translate="no">{goal.left}</b><small>to {verbOf(goal)}</small>
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .tally {
    gap: var(--space-3);
    --figure: min(2rem, 11cqw);
    --goal-icon: min(2.75rem, 13cqw);
  }

  .moves,
  .figure {
    display: grid;
    place-content: center;
    justify-items: center;
  }

  .moves {
    flex: 1 1 5rem;
    padding: var(--space-3) var(--space-2);
    color: var(--gold);
  }

  .short {
    border-color: var(--danger);
    background: var(--danger-surface);
    color: var(--text-urgent);
  }

  ul {
    flex: 12 1 13.5rem;
    gap: var(--space-4) var(--space-2);
    justify-content: space-evenly;
    padding: var(--space-3) var(--space-2);
  }

  li {
    position: relative;
    gap: var(--space-2);
  }

  .figure {
    min-width: 3.2rem;
  }

  b {
    height: 1.1em;
    font-size: var(--figure);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }

  small {
    color: var(--text-soft);
    font-size: var(--font-2xs);
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }

  .tick {
    display: flex;
    padding: var(--space-1-em);
    border-radius: 30%;
    background: var(--good);
    color: var(--night);
    font-size: calc(var(--font-xl-em) / 2);
  }

  .met small {
    color: var(--good);
  }

  @container stage (--shorter) {
    .tally {
      --figure: min(1.6rem, 11cqw);
      --goal-icon: min(2.1rem, 13cqw);
    }

    .panel {
      padding-block: var(--space-1);
    }
  }

  @container stage (--tall) {
    .tally {
      --figure: min(2.5rem, 11cqw);
      --goal-icon: min(3.1rem, 13cqw);
    }
  }

  @container stage (--tall) and (--wide) {
    .tally {
      --figure: 3.2rem;
      --goal-icon: 4rem;
    }

    .figure {
      min-width: 6rem;
    }

    small {
      font-size: var(--font-sm);
    }
  }

  /* Beside the board there is height to spare. */
  @container stage (--shorter) and (--wider) {
    .tally {
      --figure: 2.3rem;
      --goal-icon: 2.5rem;
    }

    .panel {
      padding-block: var(--space-2);
    }
  }

  @container stage (--cramped) {
    .tally {
      --figure: 1.3rem;
      --goal-icon: 1.9rem;
      flex-wrap: nowrap;
      margin-inline-start: var(--space-3);
    }
  }
</style>
