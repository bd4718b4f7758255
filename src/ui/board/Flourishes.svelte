<!-- What is drawn over the board when something happens: particles, blasts, the flash and words. -->
<script lang="ts">
  import { motion } from '../motion.svelte';
  import type { Session } from '../session/session.svelte';
  import Callouts from './Callouts.svelte';
  import { createEffects } from './effects/effects';

  interface Props {
    session: Session;
    scored: boolean;
  }

  const { session, scored }: Props = $props();

  function runEffects(canvas: HTMLCanvasElement): () => void {
    const effects = createEffects(canvas);
    const stepped = session.turn.on('stepped', ({ events }) =>
      effects.show(events, session.settings),
    );
    return () => {
      stepped.unsubscribe();
      effects.stop();
    };
  }
</script>

{#key session}
  {#if !motion.reduced}
    <canvas aria-hidden="true" hidden {@attach runEffects}></canvas>
  {/if}
  <Callouts {session} {scored} />
{/key}

<style>
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 8px;
    pointer-events: none;
  }
</style>
