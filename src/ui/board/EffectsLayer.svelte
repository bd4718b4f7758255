<!-- Particles, blasts and the flash. Decoration only, so it loads after the board is playable. -->
<script lang="ts">
  import { motion } from '../motion.svelte';
  import type { Session } from '../session/session.svelte';
  import type { Effects } from './effects/effects';

  const { session }: { session: Session } = $props();

  let canvas = $state<HTMLCanvasElement>();

  $effect(() => {
    const surface = canvas;
    if (!surface) return;
    let effects: Effects | undefined;
    // Play goes on without them if they cannot be fetched.
    import('./effects/effects').then(
      ({ createEffects }) => (effects = createEffects(surface)),
      () => {},
    );
    const stepped = session.turn.on('stepped', ({ events }) =>
      effects?.show(events, session.settings),
    );
    return () => {
      stepped.unsubscribe();
      effects?.stop();
    };
  });
</script>

{#if !motion.reduced}
  <canvas bind:this={canvas} aria-hidden="true" hidden></canvas>
{/if}

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    pointer-events: none;
  }
</style>
