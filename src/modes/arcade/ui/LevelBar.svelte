<script lang="ts">
  import type { Message } from '../../../engine/message';
  import { levelOf, POINTS_PER_LEVEL } from '../../../engine/score';
  import Meter from '../../../kit/parts/Meter.svelte';
  import { t } from '../../../platform/language/t';
  import SwapLesson from './SwapLesson.svelte';

  interface Props {
    score: number;
    legalMoves: number;
    /** Stands in for the count of swaps when they are few. */
    warning: Message | null;
    /** Stands in for the figures, which mean nothing to a newcomer yet. */
    teaching: boolean;
  }

  const { score, legalMoves, warning, teaching }: Props = $props();
  const earned = $derived(score % POINTS_PER_LEVEL);
  const toGo = $derived(
    t('{points, plural, one {# point} other {# points}} to level {level, number}', {
      points: POINTS_PER_LEVEL - earned,
      level: levelOf(score) + 1,
    }),
  );
  const swaps = $derived(
    warning
      ? t(warning)
      : t('{count, plural, one {# possible swap} other {# possible swaps}}', { count: legalMoves }),
  );
</script>

<Meter label={t('Level progress')} value={earned} max={POINTS_PER_LEVEL} text={toGo} />
{#if teaching}<SwapLesson />{:else}<p class="wrap">
    <span>{toGo}</span>
    <span class={{ few: warning }}>{swaps}</span>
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
