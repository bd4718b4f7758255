<!-- A cave behind the whole screen. When it changes, the view flies through the old one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { entrance, removeAfter } from '../animation/attachments.svelte';
  import { motion } from '../animation/motion.svelte';
  import CaveScenery from './CaveScenery.svelte';
  import GemBurst from './GemBurst.svelte';

  interface Props {
    cave: number;
    /** Puts the cave's lights down, for the moments before an ending. */
    dimmed?: boolean;
  }

  const { cave, dimmed = false }: Props = $props();

  const FLIGHT = 2000;
  const flyThrough = entrance(() => ({
    keyframes: [
      { transform: 'scale(1)', opacity: 1, easing: 'ease-in' },
      { transform: 'scale(1.5)', opacity: 0.6, offset: 0.45 },
      { transform: 'scale(2.6)', opacity: 0 },
    ],
    duration: FLIGHT,
  }));

  /** Back to front: the cave, and then any that is being left. */
  let shown = $state.raw([untrack(() => cave)]);
  $effect(() => {
    const [next, [last]] = [cave, untrack(() => shown)];
    if (next === last) return;
    shown = untrack(() => motion.reduced) ? [next] : [next, last];
    untrack(() => removeAfter(FLIGHT, () => (shown = shown.slice(0, 1))));
  });
</script>

<div class={['scenery', { dimmed }]} aria-hidden="true">
  {#each shown as each (each)}
    {const leaving = $derived(each !== cave)}
    <div class={{ leaving }} {@attach leaving && flyThrough}><CaveScenery cave={each} /></div>
  {/each}
  {#if shown.length > 1}{#key cave}<GemBurst duration={FLIGHT} />{/key}{/if}
</div>

<style>
  /* Out to the screen's edges, past the safe area. */
  .scenery {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
  }

  .scenery div,
  .scenery::after {
    position: absolute;
    inset: 0;
    isolation: isolate;
  }

  .leaving {
    opacity: 0;
  }

  .dimmed::after {
    /* stylelint-disable-next-line color-no-hex -- a drawing */
    background: radial-gradient(#12030a80, #12030ae0);
    animation: fade-in 0.6s;
    content: '';
  }
</style>
