<script lang="ts">
  import { levelOf, POINTS_PER_LEVEL } from '../../../engine/score';
  import { counted } from '../../../engine/words';
  import Meter from '../../../kit/parts/Meter.svelte';
  import { formatNumber } from '../../../platform/language/format';
  import SwapLesson from './SwapLesson.svelte';

  interface Props {
    score: number;
    legalMoves: number;
    /** Stands in for the count of moves when they are few. */
    warning: string | null;
    /** Stands in for the figures, which mean nothing to a newcomer yet. */
    teaching: boolean;
  }

  const { score, legalMoves, warning, teaching }: Props = $props();
  const earned = $derived(score % POINTS_PER_LEVEL);
  const toGo = $derived(
    `${formatNumber(POINTS_PER_LEVEL - earned)} to level ${levelOf(score) + 1}`,
  );
</script>

<Meter label="Level progress" value={earned} max={POINTS_PER_LEVEL} text={toGo} />
{#if teaching}<SwapLesson />{:else}<p class="wrap">
    <span>{toGo}</span>
    <span class={{ few: warning }}>{warning ?? `${counted(legalMoves, 'move')} on the board`}</span>
  </p>{/if}

<style>
  p {
    justify-content: space-between;
    margin-block-start: var(--space-1);
    font-size: var(--font-xs);
  }

  .few {
    color: var(--text-urgent);
    font-weight: 900;
  }
</style>
