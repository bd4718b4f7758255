<script lang="ts">
  import { eventsOfType } from '../../../../engine/events';
  import { animate } from '../../../../kit/animation/animate';
  import { entrance } from '../../../../kit/animation/attachments.svelte';
  import GoalIcon from '../GoalIcon.svelte';
  import { flightsTo, landingIn } from './flights';
  import type { LevelSession } from './level-session';
  import { spritesOfSteps } from './sprites.svelte';

  const { session }: { session: LevelSession } = $props();

  const BUMP = [1, 1.3, 1].map((scale) => ({ transform: `scale(${scale})` }));

  let layer: HTMLElement;

  /** Some browsers fix the layer to the stage, and not to the window. */
  function boxOf(element: Element): DOMRect {
    const [box, origin] = [element, layer].map((each) => each.getBoundingClientRect());
    return new DOMRect(box.x - origin.x, box.y - origin.y, box.width, box.height);
  }

  const flights = spritesOfSteps(
    () => session,
    (events) =>
      eventsOfType(events, 'goalAdvanced').flatMap(({ goal, cells }) => {
        const board = document.querySelector('[data-state]');
        const target = document.querySelector(`[data-goal="${goal}"]`);
        if (!board || !target) return [];
        const { timing, game } = session;
        const boxes = [boxOf(board), boxOf(target)] as const;
        const delay = cells.length > 0 ? landingIn(timing) : 0;
        animate(target, { keyframes: BUMP, delay, duration: timing.refill });
        return flightsTo(game.state.goals[goal], cells, boxes, timing);
      }),
  );
</script>

<!-- Its places are measured from the left, whichever way the page runs. -->
<div class="flights" dir="ltr" aria-hidden="true" bind:this={layer}>
  {#each flights.current as flight (flight)}
    <div data-flight style:--goal-icon="{flight.size}px" {@attach entrance(() => flight.motion)}>
      <GoalIcon goal={flight.goal} />
    </div>
  {/each}
</div>

<style>
  .flights {
    position: fixed;
    inset: 0;
    z-index: 1;
    pointer-events: none;
    contain: strict;
  }

  [data-flight] {
    position: absolute;
    display: flex;
    opacity: 0;
  }
</style>
