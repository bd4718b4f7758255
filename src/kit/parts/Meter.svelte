<script lang="ts">
  import { glide } from '../animation/attachments.svelte';
  import { EASE_OUT } from '../animation/easing';

  interface Props {
    label: string;
    value: number;
    max: number;
    /** What a screen reader says in place of a percentage. */
    text?: string;
    /** Any CSS background. */
    fill?: string;
    /** Milliseconds that the bar takes to reach a new value. */
    duration?: number;
  }

  const { label, value, max, text, fill, duration = 300 }: Props = $props();
  const share = $derived(Math.min(1, Math.max(0, value / max)));
  const slide = glide(
    () => `translateX(${(share - 1) * 100}%)`,
    () => ({ duration, curve: EASE_OUT }),
  );
</script>

<div
  class="meter well"
  role="progressbar"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={max}
  aria-valuenow={value}
  aria-valuetext={text}
>
  <div style:background={fill} {@attach slide}></div>
</div>

<style>
  .meter {
    height: var(--meter-height, 0.75rem);
    overflow: hidden;
    scale: var(--direction) 1;
  }

  .meter div {
    height: 100%;
    border-radius: inherit;
    background: var(--meter-fill);
    box-shadow: inset 0 2px var(--shine);
    will-change: transform;
    forced-color-adjust: none;
  }

  @media (forced-colors: active) {
    .meter div {
      background: Highlight !important;
      box-shadow: none;
    }
  }
</style>
