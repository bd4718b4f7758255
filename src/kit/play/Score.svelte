<!-- The score. Its passing figures are laid out once, on a strip that the compositor moves. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { animate, stopAnimating } from '../animation/animate';
  import { motion } from '../animation/motion.svelte';

  interface Props {
    score: number;
    /** How long the digits roll, in milliseconds. */
    roll: number;
  }

  const { score, roll }: Props = $props();

  /** A few jumps read as rolling. */
  const JUMPS = 3;
  const ROLL = [3, 2, 1, 0].map((lines) => ({
    transform: `translateY(${lines * 100}%)`,
    easing: 'step-end',
  }));

  let strip: HTMLElement;
  let shown = untrack(() => score);
  let passing = $state.raw<string[]>([]);

  $effect(() => {
    const [from, to] = [shown, (shown = score)];
    if (to === from) return;
    if (to < from || untrack(() => roll === 0 || motion.reduced)) return stopAnimating(strip);
    passing = Array.from({ length: JUMPS }, (_, jump) =>
      formatNumber(from + Math.round(((to - from) * jump) / JUMPS)),
    );
    animate(strip, { keyframes: ROLL, duration: untrack(() => roll) });
  });
</script>

<p class="gold" data-score={score} style:--digits={formatNumber(score).length}>
  <span class="unseen">{t('Score')}</span>
  <span class="strip cover" translate="no" bind:this={strip}>
    <span data-passing={passing.join('\n')} aria-hidden="true"></span>{formatNumber(score)}
  </span>
</p>

<style>
  p {
    /* Each line has room for the digits' shadow. */
    --line: calc(var(--score-size) * 1.5);
    height: var(--line);
    margin-block: calc(var(--line) / -6);
    font-size: calc(var(--score-size) * min(1, 6 / var(--digits)));
    line-height: var(--line);
    white-space: nowrap;
    pointer-events: none;
    /* The digits change often, and must not make the whole screen lay itself out again. */
    contain: size layout;
    overflow-y: clip;
  }

  .strip {
    will-change: transform;
  }

  [data-passing]::before {
    position: absolute;
    inset: auto 0 100%;
    white-space: pre;
    content: attr(data-passing);
  }
</style>
