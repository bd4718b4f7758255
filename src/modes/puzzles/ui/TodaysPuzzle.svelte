<!-- The Daily Puzzle's picture on Today: its position, under its sky. -->
<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { printBoard } from '../../../engine/notation';
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import type { DayPictureProps } from '../../../kit/cards';
  import { askDailyPuzzle } from '../bot/ask';
  import NightSky from './NightSky.svelte';
  import Thumbnail from './Thumbnail.svelte';

  const { day, isFinished, begun }: DayPictureProps = $props();

  const isFresh = $derived(!isFinished && !begun);
  /** Null if it cannot be made. The puzzle's own screen then says why. */
  let dealt = $state<string | null>();
  $effect(() => {
    const signal = getAbortSignal();
    dealt = undefined;
    if (!isFresh) return;
    askDailyPuzzle(day, signal).then(
      ({ board }) => signal.aborted || (dealt = board),
      () => signal.aborted || (dealt = null),
    );
  });
  const board = $derived(begun ? printBoard(begun.game.board) : dealt);
</script>

<div class="sky"><NightSky start={[]} identity={{ type: 'daily', day }} /></div>
{#if board}
  <div class="position"><Thumbnail {board} /></div>
{:else if board === null}
  <ModeEmblem mode="puzzle" />
{/if}

<style>
  .sky {
    position: absolute;
    inset-block-start: calc((100cqh - 100cqmax) / 5);
    z-index: -1;
    width: 100cqmax;
    aspect-ratio: 1;
  }

  .position {
    width: 96cqmin;
    animation: fade-in 0.3s;
  }
</style>
