<!-- How near a lost level came, goal by goal. -->
<script lang="ts">
  import Meter from '../../../../kit/parts/Meter.svelte';
  import type { Tracked } from '../../rules/level';
  import { describeGoal, shortfallOf } from '../goal-words';
  import GoalIcon from '../GoalIcon.svelte';

  const { goals }: { goals: readonly Tracked[] } = $props();
</script>

<ul class="stack">
  {#each goals as goal, index (index)}
    {const isMet = $derived(goal.left === 0)}
    <li class="row">
      <GoalIcon {goal} />
      <div class="grow">
        <p>
          <span>{describeGoal(goal)}</span>
          <b class={isMet ? 'text-good' : 'text-gold'}>
            {shortfallOf(goal)}
          </b>
        </p>
        <div aria-hidden="true">
          <Meter
            label={describeGoal(goal)}
            value={goal.count - goal.left}
            max={goal.count}
            fill={isMet ? 'var(--good)' : undefined}
          />
        </div>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-2-em);
    max-width: 24em;
    margin: var(--space-3-em) auto;
    --goal-icon: 2.2em;
  }

  li {
    gap: var(--space-4-em);
    text-align: start;
  }

  p {
    display: flex;
    gap: var(--space-4-em);
    align-items: end;
    justify-content: space-between;
    margin-block-end: var(--space-2-em);
  }

  b {
    white-space: nowrap;
  }
</style>
