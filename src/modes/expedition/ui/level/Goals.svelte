<!-- What is left to do, and the moves left to do it in. -->
<script lang="ts">
  import { plural } from '../../../../engine/words';
  import Icon from '../../../../kit/parts/Icon.svelte';
  import type { Tracked } from '../../rules/level';
  import { shortfallOf, statusOf, verbOf } from '../goal-words';
  import GoalIcon from '../GoalIcon.svelte';

  const { goals, movesLeft }: { goals: readonly Tracked[]; movesLeft: number } = $props();

  const FEW_MOVES = 3;
  const isShort = $derived(movesLeft <= FEW_MOVES && goals.some(({ left }) => left > 0));
</script>

<div class="tally">
  <p class={['panel', 'moves', { short: isShort }]}>
    <b translate="no">{movesLeft}</b>
    <small>{plural(movesLeft, 'move')} left</small>
  </p>
  <ul class="panel" aria-label="Goals">
    {#each goals as goal, index (index)}
      <li class={{ met: goal.left === 0 }}>
        <span class="unseen">{statusOf(goal)}</span>
        <span class="picture" data-goal={index}><GoalIcon {goal} /></span>
        <span class="figure" aria-hidden="true">
          {#if goal.left === 0}
            <b><span class="tick"><Icon name="check" /></span></b><small>done</small>
          {:else if goal.type === 'chain'}
            <b translate="no">×{goal.count}</b><small>
              combo{goal.left < goal.count ? `, ${shortfallOf(goal)}` : ''}
            </small>
          {:else}
            <b translate="no">{goal.left}</b><small>to {verbOf(goal)}</small>
          {/if}
        </span>
      </li>
    {/each}
  </ul>
</div>

<style>
  .tally {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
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
    padding: 0.4rem 0.2rem;
    color: var(--gold);
  }

  .short {
    border-color: var(--danger);
    background: #4a1230;
    color: #ffc2c9;
  }

  ul {
    display: flex;
    flex: 12 1 13.5rem;
    flex-wrap: wrap;
    gap: 0.5rem 0.3rem;
    justify-content: space-evenly;
    margin: 0;
    padding: 0.4rem 0.2rem;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.3rem;
    align-items: center;
  }

  .picture {
    display: flex;
  }

  .figure {
    min-width: 3.2rem;
  }

  b {
    display: flex;
    align-items: center;
    height: 1.1em;
    font-size: var(--figure);
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }

  small {
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: 700;
    line-height: 1.15;
    white-space: nowrap;
  }

  .tick {
    display: flex;
    padding: 0.15em;
    border-radius: 30%;
    background: var(--good);
    color: var(--night);
    font-size: 0.6em;
  }

  .met small {
    color: var(--good);
  }

  @container stage (max-height: 36rem) {
    .tally {
      --figure: min(1.6rem, 11cqw);
      --goal-icon: min(2.1rem, 13cqw);
    }

    .panel {
      padding-block: 0.1rem;
    }
  }

  @container stage (min-height: 760px) {
    .tally {
      --figure: min(2.5rem, 11cqw);
      --goal-icon: min(3.1rem, 13cqw);
    }
  }

  @container stage (min-height: 760px) and (min-width: 45rem) {
    .tally {
      --figure: 3.2rem;
      --goal-icon: 4rem;
    }

    .figure {
      min-width: 6rem;
    }

    small {
      font-size: 0.9rem;
    }
  }

  /* Beside the board there is height to spare. */
  @container stage (max-height: 36rem) and (min-width: 48rem) {
    .tally {
      --figure: 2.3rem;
      --goal-icon: 2.5rem;
    }

    .panel {
      padding-block: 0.3rem;
    }
  }

  @container stage (max-height: 500px) and ((max-aspect-ratio: 5/4) or (max-width: 33.99rem)) {
    .tally {
      --figure: 1.3rem;
      --goal-icon: 1.9rem;
      flex-wrap: nowrap;
      margin-left: 0.4rem;
    }
  }
</style>
