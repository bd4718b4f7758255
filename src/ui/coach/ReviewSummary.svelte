<script lang="ts">
  import type { Review } from '../../bot/review';
  import { printMove } from '../../rules/notation';
  import Icon from '../parts/Icon.svelte';
  import { takeFocus } from '../parts/take-focus';
  import Figures from './Figures.svelte';
  import ScoreChart from './ScoreChart.svelte';
  import { about, describeLuck } from './wording';

  interface Props {
    review: Review;
    onretry: (index: number) => void;
  }

  const { review, onretry }: Props = $props();
  const accuracy = $derived(
    review.accuracy === null
      ? { value: 'None', note: 'You never had a choice of moves' }
      : { value: `${review.accuracy}%`, note: 'How near your moves came to the best' },
  );
</script>

<div class="summary">
  <div class="column" role="group" aria-label="Your game" tabindex="-1" {@attach takeFocus}>
    <Figures
      figures={[
        { name: 'Accuracy', ...accuracy },
        { name: 'Luck', ...describeLuck(review) },
      ]}
    />
    <ScoreChart {review} />
  </div>
  <div class="column">
    <h3 class="label">Costliest decisions</h3>
    {#each review.lessons as { game, played, cost }, index (game.moves)}
      <button class="button lesson" onclick={() => onretry(index)}>
        <span>
          Move {game.moves + 1}
          <small class="soft">{printMove(played)} gave up {about(cost)}</small>
        </span>
        <span class="retry">Retry <Icon name="next" /></span>
      </button>
    {:else}
      <p>None. The coach found no move that it would clearly have played better.</p>
    {/each}
    <p class="soft method">
      Each move is judged over many possible refills, never by the one that came.
    </p>
  </div>
</div>

<style>
  .summary {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.8rem 1.5rem;
    align-items: start;
  }

  .column {
    display: grid;
    gap: 0.5rem;
    outline: none;
  }

  .lesson {
    justify-content: space-between;
    padding: 0.4rem 0.5rem 0.4rem 0.75rem;
    text-align: left;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .retry {
    display: flex;
    flex: none;
    align-items: center;
    color: var(--gold);
  }

  .method {
    font-size: 0.8rem;
  }
</style>
