<!-- The shards of a match and the sprites of a blast. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { eventsOfType } from '../../../engine/events';
  import type { Session } from '../../session/session.svelte';
  import type { Heard } from '../feedback';
  import { GRANDEST_CHAIN } from '../praise';
  import { BURST, burst, BURST_ELEMENTS } from './bursts';
  import { openCanvas } from './canvas';
  import { flashScreen } from './flash';

  const { session, heard }: { session: Session; heard: Heard } = $props();

  function runEffects(layer: HTMLElement): () => void {
    const canvas = openCanvas(layer.getElementsByTagName('canvas')[0], layer);
    // Untracked, since a canvas can be handed over only once. A new session has a new component.
    const stepped = untrack(() => session).turn.on('stepped', (step) => {
      const events = heard(step.events);
      const { speed, flash } = session.settings;
      const [cleared] = eventsOfType(events, 'cleared');
      if (flash && cleared?.chain >= GRANDEST_CHAIN) flashScreen();
      if (speed === 'instant' || document.hidden) return;
      const pace = speed === 'fast' ? 0.7 : 1;
      if (cleared?.blasts.length === 0) burst(layer.getElementsByTagName('span'), cleared, pace);
      canvas?.show(events, pace);
    });
    return () => {
      stepped.unsubscribe();
      canvas?.stop();
    };
  }
</script>

<div class="cover" aria-hidden="true" {@attach runEffects}>
  {#each { length: BURST_ELEMENTS }}<span class="cell">
      <svg viewBox="-50 -50 100 100" fill="currentColor">
        <circle r="22" fill="none" stroke="currentColor" stroke-width="3" /><path
          d={BURST.outer}
        /><path d={BURST.inner} />
      </svg>
    </span>{/each}
  <canvas class="cover" hidden></canvas>
</div>

<style>
  div,
  canvas {
    pointer-events: none;
    contain: strict;
  }

  span {
    opacity: 0;
    contain: strict;
  }
</style>
