<!-- A tube that drains as the time runs out, with the time written over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { entrance } from '../../../kit/animation/attachments.svelte';
  import ModeEmblem from '../../../kit/art/ModeEmblem.svelte';
  import { formatClock } from '../../../platform/language/format';
  import { t } from '../../../platform/language/t';
  import { STARTING_TIME } from '../rules/timed';

  interface Props {
    timeLeft: number;
    urgent: boolean;
    /** Says why it is not running. */
    note: string | null;
    children: Snippet;
  }

  const { timeLeft, urgent, note, children }: Props = $props();
  const seconds = $derived(Math.ceil(timeLeft / 1000));
  /** Time that is earned can overfill it. */
  const share = $derived(Math.min(1, (seconds * 1000) / STARTING_TIME));

  const throb = entrance(() => ({
    keyframes: [{ transform: 'scale(1.35)', easing: 'ease-out' }, { transform: 'scale(1)' }],
    duration: 450,
  }));
</script>

<div class={['clock row', { urgent }]}>
  <div class="tube"><div style:translate="{(share - 1) * 100}%"></div></div>
  <ModeEmblem mode="timed" />
  <div class="row" role="timer" aria-label={t('Time')}>
    {#key seconds}<b class="outlined" translate="no" {@attach urgent && throb}>
        {formatClock(timeLeft)}
      </b>{/key}
  </div>
  {#if note}<p class="centred bold">{note}</p>{/if}
  {@render children()}
</div>

<style>
  /* stylelint-disable color-no-hex, declaration-property-unit-disallowed-list -- a drawing */
  .clock {
    position: relative;
    gap: 0.4em;
    justify-content: center;
    height: 2.6em;
    padding-inline: 0.4em;
    isolation: isolate;
    contain: size layout;
    --emblem: 1.9em;
    --rim: #d9a25a;
    --sand: linear-gradient(#ffd98a, #e8861f 45%, #a8480f);
  }

  .urgent {
    --rim: #ff6a4d;
    --sand: linear-gradient(#ffb3a1, #ff3b30 45%, #b3121a);
  }

  .tube {
    position: absolute;
    inset: 0.15em 0;
    z-index: -1;
    overflow: hidden;
    border: 0.12em solid var(--rim);
    border-radius: 0.6em;
    background: #1a0a0ce6;
    /* Drawn one way, and mirrored as a whole. */
    direction: ltr;
    scale: var(--direction) 1;
    forced-color-adjust: none;
  }

  .urgent .tube {
    background: #4d0a12;
  }

  .tube div {
    height: 100%;
    background: var(--sand);
  }

  /* A notch for every ten seconds. */
  .tube::after {
    position: absolute;
    inset: 0;
    margin-inline-end: -2px;
    background: linear-gradient(270deg, #1a0a0c99 2px, transparent 0) 0 / calc(100% / 12);
    content: '';
  }

  p {
    max-width: 12em;
    padding: 0.2em 0.6em;
    border-radius: 0.5em;
    background: #2b0a08e6;
    font-size: max(var(--font-least), 0.58em);
    line-height: 1.1;
    text-wrap: balance;
  }

  b {
    color: #fff;
    font-size: 2.1em;
    font-weight: 900;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    --edge: 0.09em;
    --ink: #2b0a08;
  }
</style>
