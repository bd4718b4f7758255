<!-- The Daily Level's picture on Today: its goals, in its cave. -->
<script lang="ts">
  import type { DayPictureProps } from '../../../../kit/cards';
  import CaveScenery from '../../../../kit/caves/CaveScenery.svelte';
  import { levelNumberOn } from '../../content/daily-levels';
  import { levelAt } from '../../content/levels';
  import GoalIcon from '../GoalIcon.svelte';
  import ObstacleDefs from '../ObstacleDefs.svelte';

  const { day, isFinished }: DayPictureProps = $props();
  const { cave, goals } = $derived(levelAt(levelNumberOn(day)));
  const [first, second] = $derived(goals);
</script>

<CaveScenery {cave} />
{#if !isFinished}
  <ObstacleDefs />
  <div class="goals">
    <GoalIcon goal={first} />
    {#if second}<span><GoalIcon goal={second} /></span>{/if}
  </div>
{/if}

<style>
  .goals {
    position: relative;
    display: flex;
    filter: drop-shadow(0 0 3cqmin var(--night));
    --goal-icon: calc(0.9 * var(--emblem));
  }

  span {
    position: absolute;
    inset-block-end: -24%;
    inset-inline-end: -28%;
    display: flex;
    --goal-icon: calc(0.55 * var(--emblem));
  }
</style>
