<!-- One chart's picture, highlighted as it runs. It follows the active state, and zooms. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import pictures from 'virtual:diagrams';
  import { stateName } from '../../../machines/state-name';
  import { CHART_NAMES, type ChartId } from './charts';
  import { highlight, keepInView } from './highlight';
  import type { Watched } from './watch.svelte';

  const { chart, watched }: { chart: ChartId; watched: Watched | undefined } = $props();

  const ZOOMS = [0.5, 0.65, 0.8, 1, 1.25, 1.6, 2];
  let level = $state(ZOOMS.indexOf(1));
  let isWhole = $state(false);
  let entered = $state.raw<Element | null>(null);
  let viewport: HTMLElement;

  const name = $derived(`${watched?.name ?? CHART_NAMES[chart]} diagram`);
  const summary = $derived(
    watched ? `In state ${stateName(watched.snapshot.value)}` : 'Not running',
  );
  const width = $derived(Number(/width="(\d+)"/.exec(pictures[chart])?.[1]));
  /** In rem, so that the picture grows with the player's text size. */
  const size = $derived(isWhole ? null : `${(width * ZOOMS[level]) / 16}rem`);

  /** The pictures are made by the build, from the charts. */
  function draw(frame: HTMLElement): void {
    frame.innerHTML = pictures[chart];
  }

  function followActive(): void {
    const box = entered?.isConnected ? entered : viewport.querySelector('.active');
    if (box) keepInView(box, viewport);
  }

  // An event that enters no state, such as a tick, leaves the view where the reader put it.
  $effect(() => {
    void chart;
    entered = highlight(viewport, watched) ?? untrack(() => entered);
  });
  $effect(() => {
    void [chart, size];
    followActive();
  });

  $effect(() => {
    const resizing = new ResizeObserver(followActive);
    resizing.observe(viewport);
    return () => resizing.disconnect();
  });

  function zoom(steps: number): void {
    level = Math.min(ZOOMS.length - 1, Math.max(0, level + steps));
    isWhole = false;
  }

  /** A finger scrolls by itself. This gives a mouse the same. */
  function pan({ pointerType, buttons, movementX, movementY }: PointerEvent): void {
    if (pointerType === 'mouse' && buttons === 1) viewport.scrollBy(-movementX, -movementY);
  }
</script>

<div class="diagram">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
  <div class="viewport cover" role="group" aria-label={name} tabindex="0" bind:this={viewport}>
    <div
      class={['picture', { whole: isWhole }]}
      role="img"
      aria-label={summary}
      style:width={size}
      onpointermove={pan}
      {@attach draw}
    ></div>
  </div>
  <div class="zoom stack">
    <button class="button square" aria-label="Zoom in" onclick={() => zoom(1)}>+</button>
    <button class="button square" aria-label="Zoom out" onclick={() => zoom(-1)}>−</button>
    <button
      class={['button square text-xs', { primary: isWhole }]}
      aria-pressed={isWhole}
      onclick={() => (isWhole = !isWhole)}
    >
      Fit
    </button>
  </div>
</div>

<style>
  .diagram {
    position: relative;
    flex: 4 1 0;
    min-height: 9.5rem;
  }

  .viewport {
    display: flex;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    background: var(--well);
    outline-offset: -3px;
    scrollbar-width: thin;
    /* The picture brings its own ground, and marks what is lit by weight as well as by colour. */
    forced-color-adjust: none;
  }

  .picture {
    flex: none;
    margin: auto;
    cursor: grab;
    user-select: none;
  }

  .picture.whole {
    width: 100%;
    height: 100%;
  }

  .zoom {
    position: absolute;
    inset-block-start: 0.3rem;
    inset-inline-end: 0.7rem;
    gap: var(--space-2);
    font-size: var(--font-xl);
  }

  .picture :global {
    svg {
      display: block;
      width: 100%;
      height: auto;
    }

    .active > .box {
      fill: var(--gold);
      stroke: var(--text-bright);
      stroke-width: 3;
    }

    .active text {
      fill: var(--text-on-highlight);
    }

    .active .taken text {
      fill: var(--well);
      font-weight: 700;
      text-decoration: underline;
    }

    .visited > .box,
    .taken > :is(.line, .tag) {
      stroke: var(--gold);
      stroke-width: 3;
    }

    .taken > :is(.tip, text) {
      fill: var(--gold);
      font-weight: 700;
    }
  }

  .whole :global(svg) {
    height: 100%;
  }
</style>
