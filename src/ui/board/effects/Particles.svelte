<!-- The shards of a match and the sprites of a blast. -->
<script lang="ts">
  import type { Session } from '../../session/session.svelte';
  import { BURST, MOST_BURSTS } from './bursts';
  import { createEffects } from './effects';

  const { session }: { session: Session } = $props();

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
