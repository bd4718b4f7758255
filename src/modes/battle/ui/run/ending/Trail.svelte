<!-- The way taken, as a row of its rooms, and how much of the map was left. -->
<script lang="ts">
  import { t } from '../../../../../platform/language/t';
  import type { RunMap } from '../../../rules/state';
  import Emblem from '../../art/Emblem.svelte';

  const { map }: { map: RunMap } = $props();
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
    <span class={['row', { reached }]}>
      {#if reached || kind === 'boss'}<Emblem id="room-{kind}" />{/if}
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

  .reached {
    border: 1px solid var(--gold);
    background: var(--gold-surface);
    opacity: 1;
  }
</style>
