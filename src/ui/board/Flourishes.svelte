<!-- What play can do without: particles, blasts, words over the board, sound and shake. -->
<script lang="ts">
  import type { GameEvent } from '../../rules/events';
  import { motion } from '../motion.svelte';
  import type { Session } from '../session/session.svelte';
  import Callouts from './Callouts.svelte';
  import { BURST, MOST_BURSTS } from './effects/bursts';
  import { createEffects } from './effects/effects';
  import { giveFeedback } from './feedback';

  interface Props {
    session: Session;
    scored: boolean;
    /** What shakes. */
    board?: Element;
    heard?: (events: readonly GameEvent[]) => readonly GameEvent[];
  }

  const { session, scored, board, heard = (events) => events }: Props = $props();

  $effect(() => board && giveFeedback(session, board, heard));

  function runEffects(layer: HTMLElement): () => void {
    const effects = createEffects(
      layer.getElementsByTagName('canvas')[0],
      layer.getElementsByTagName('span'),
    );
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
    <div aria-hidden="true" {@attach runEffects}>
      {#each { length: MOST_BURSTS }}<span>
          <svg viewBox="-50 -50 100 100" fill="currentColor">
            <circle r="22" fill="none" stroke="currentColor" stroke-width="3" /><path
              d={BURST.outer}
            /><path d={BURST.inner} />
          </svg>
        </span>{/each}
      <canvas hidden></canvas>
    </div>
  {/if}
  <Callouts {session} {scored} />
{/key}

<style>
  div,
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
    contain: strict;
  }

  span {
    position: absolute;
    width: 12.5%;
    height: 12.5%;
    opacity: 0;
    contain: strict;
  }
</style>
