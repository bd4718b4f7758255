<!-- A level's goals as one picture, as large as its box. It needs ObstacleDefs on the page. -->
<script lang="ts">
  import { polar } from '../../../../kit/art/geometry';
  import type { Goal } from '../../rules/level';
  import GoalIcon from '../GoalIcon.svelte';

  const { goals }: { goals: readonly Goal[] } = $props();

  /** In per cent. Several goals stand in a ring, with the first at the top left and in front. */
  const size = $derived(goals.length === 1 ? 62 : 61 - 7 * goals.length);
  const radius = $derived(goals.length === 1 ? 0 : 19);
</script>

<span class="picture cover" style:--size="{size}%">
  {#each goals as goal, at (at)}
    {const [x, y] = $derived(polar(radius, (360 * at) / goals.length - 62))}
    <span class="goal" style:left="{50 + x}%" style:top="{48 + y}%" style:z-index={-at}>
      <GoalIcon {goal} />
    </span>
  {/each}
</span>

<style>
  /* The map has a great many, so each is drawn only near the screen, and none of them turns. */
  .picture {
    content-visibility: auto;
  }

  .picture :global(.ambient) {
    animation: none;
  }

  .goal {
    position: absolute;
    display: flex;
    width: var(--size);
    translate: -50% -50%;
    --goal-icon: 100%;
  }
</style>
