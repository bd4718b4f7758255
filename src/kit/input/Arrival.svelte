<!--
  Wraps what comes on screen by itself, where a finger may already be falling. It takes no press
  until it can have been seen, and until a burst of presses that began before it has stopped.
-->
<script lang="ts" module>
  /** Long enough for a click that was meant for a gem to land and be ignored. */
  export const TIME_TO_SEE = 700;
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { regainFocus } from '../parts/take-focus';
  import { refuseEarlierPresses, timeUntilQuiet } from './press';

  /** The snippet is told while presses are ignored, so that its controls can say so. */
  const { children }: { children: Snippet<[boolean]> } = $props();

  let arriving = $state(true);

  onMount(() => {
    const arrived = performance.now();
    let timer = setTimeout(function settle() {
      const left = timeUntilQuiet(arrived);
      if (left > 0) timer = setTimeout(settle, left);
      else arriving = false;
    }, TIME_TO_SEE);
    return () => {
      clearTimeout(timer);
      queueMicrotask(regainFocus);
    };
  });
</script>

<div data-arriving={arriving || undefined} {@attach !arriving && refuseEarlierPresses}>
  {@render children(arriving)}
</div>

<style>
  div {
    display: contents;
  }
</style>
