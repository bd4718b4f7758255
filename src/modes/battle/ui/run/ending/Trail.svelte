<!-- The way taken, as a row of its rooms, how much of the map was left, and the room that unlocks something. -->
<script lang="ts">
  import { t } from '../../../../../platform/language/t';
  import type { RunMap } from '../../../rules/state';
  import type { Goal } from '../../../unlocks';
  import Emblem from '../../art/Emblem.svelte';

  const { map, goal }: { map: RunMap; goal?: Goal } = $props();
  const { floors, path } = $derived(map);
</script>

<div
  role="img"
  aria-label={t('Reached room {room, number} of {total, number}', {
    room: path.length,
    total: floors.length,
  })}
>
  {#each floors as places, floor (floor)}
    {const reached = $derived(floor < path.length)}
    {const { kind } = $derived(places[reached ? path[floor] : 0])}
    {const isGoal = $derived(floor + 1 === goal?.room)}
    <span class={['row', { reached, known: floor < (goal?.best ?? 0), goal: isGoal }]}>
      {#if reached || kind === 'boss'}<Emblem id="room-{kind}" />{:else if isGoal}<Emblem
          id="lock"
        />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1-em);
    justify-content: center;
  }

  span {
    flex: 0 1 1.8em;
    justify-content: center;
    min-width: 0;
    aspect-ratio: 1;
    border: 1px dotted var(--line-strong);
    border-radius: 50%;
    background: var(--well);
    opacity: 0.55;
    --emblem: 85%;
  }

  /* An earlier run got this far. */
  .known {
    border: 1px solid var(--gold);
  }

  .goal {
    outline: 2px solid var(--accent);
    opacity: 1;
  }

  .reached {
    border: 1px solid var(--gold);
    background: var(--gold-surface);
    opacity: 1;
  }
</style>
