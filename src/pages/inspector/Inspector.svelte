<!-- The built-in inspector: a column beside the stage, or a sheet under it on an upright screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { AnyActorRef } from 'xstate';
  import type { SessionActor } from '../../../machines/session';
  import type { RunningApp } from '../../kit/app';
  import Button from '../../kit/parts/Button.svelte';
  import Choice from '../../kit/parts/Choice.svelte';
  import { viewSession } from '../../kit/session/session.svelte';
  import { languageActor } from '../../platform/language/loader';
  import ActorTree from './ActorTree.svelte';
  import ChartList from './ChartList.svelte';
  import type { ChartId } from './charts';
  import Diagram from './Diagram.svelte';
  import EventLog from './EventLog.svelte';
  import { focusAfterClosing, forgetInspectFlag, showBoard } from './host-page';
  import PracticeLink from './PracticeLink.svelte';
  import { printContext } from './print';
  import Stately from './Stately.svelte';
  import Stepper from './Stepper.svelte';
  import { watchCharts, type Watched } from './watch.svelte';

  const { app, onclose }: { app: RunningApp; onclose: () => void } = $props();

  const VIEWS = [
    ['diagram', 'Diagram'],
    ['charts', 'Actors'],
    ['context', 'Context'],
    ['log', 'Log'],
    ['links', 'Links'],
  ] as const;
  type View = (typeof VIEWS)[number][0];

  const watch = watchCharts(() => [app.actor, app.store.writer, app.store.claim, languageActor]);
  /** With little room it shows one view at a time. With more, the charts and diagram stay up. */
  const cramped = new MediaQuery('(orientation: portrait), (max-height: 40rem)');

  let view = $state<View>(cramped.current ? 'diagram' : 'log');
  let chart = $state<ChartId>('turn');
  let pinned = $state.raw<AnyActorRef>();
  let query = $state('');
  let region: HTMLElement;

  /** Of several actors of one chart: the one that was chosen, or else the one that moved last. */
  const shown = $derived.by(() => {
    const running = watch.charts.filter((each) => each.chart === chart);
    const latest = running.toSorted((a, b) => a.recency - b.recency).at(-1);
    return running.find(({ actor }) => actor === pinned) ?? latest;
  });
  /** A sandbox's session comes after the game's, and is the one on top. */
  const sessionActor: SessionActor | undefined = $derived(
    watch.charts.findLast((each) => each.chart === 'session')?.actor,
  );
  const session = $derived(
    sessionActor ? untrack(() => viewSession(sessionActor, () => app.settings)) : null,
  );

  function choose(next: ChartId, member?: Watched): void {
    [chart, pinned] = [next, member?.actor];
    if (view !== 'charts' || !cramped.current) return;
    view = 'diagram';
    // The button that was pressed is about to go.
    region.focus();
  }

  function close(): void {
    forgetInspectFlag();
    focusAfterClosing();
    onclose();
  }

  // Opened by a button, it takes the focus. Opened by the address, it leaves the keys to the board.
  $effect(() => {
    if (document.activeElement instanceof HTMLButtonElement) region.focus();
  });
  $effect(() => (session ? showBoard() : undefined));
</script>

{#snippet list()}<ChartList charts={watch.charts} {chart} {shown} onchoose={choose} />{/snippet}

<!-- It is for developers, and stays in English whatever the page speaks. -->
<section lang="en" dir="ltr" aria-label="Inspector" tabindex="-1" bind:this={region}>
  <svelte:boundary onerror={(error) => console.error(error)}>
    <div class="bar row wrap">
      <h2 class={{ unseen: cramped.current }}>Inspector</h2>
      <Stepper {session} />
      <Button square icon="close" label="Close the inspector" onclick={close} />
    </div>

    {#if !cramped.current}
      {@render list()}
      <Diagram {chart} watched={shown} />
    {/if}
    <Choice legend="View" options={VIEWS} value={view} onchange={(next) => (view = next)} />
    {#if cramped.current && view === 'diagram'}<Diagram {chart} watched={shown} />{/if}

    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the arrow keys scroll it) -->
    <div
      class="details stack"
      role="group"
      aria-label="Details"
      tabindex="0"
      hidden={view === 'diagram'}
    >
      {#if view === 'charts'}
        {#if cramped.current}{@render list()}{/if}
        <ActorTree roots={watch.roots} charts={watch.charts} />
      {:else if view === 'context' && session?.isConcealed}
        <p class="soft">The context is hidden while the clock is stopped.</p>
      {:else if view === 'context' && shown}
        <h3 class="label">Context of {shown.name}</h3>
        <pre>{printContext(shown.snapshot.context)}</pre>
      {:else if view === 'context'}
        <p class="soft">That chart is not running, so it has no context.</p>
      {:else if view === 'log'}
        <EventLog {watch} bind:query />
      {/if}
      <!-- Hidden and not removed, since the link to Stately lasts only as long as its component. -->
      <div class="links stack" hidden={view !== 'links'}>
        <PracticeLink {session} />
        <Stately {watch} />
      </div>
    </div>

    {#snippet failed()}
      <p role="alert">The inspector has stopped working. The game carries on.</p>
      <button class="button" onclick={close}>Close the inspector</button>
    {/snippet}
  </svelte:boundary>
</section>

<style>
  section {
    --fixed-width: ui-monospace, Menlo, Consolas, 'Liberation Mono', monospace;
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-3);
    width: clamp(320px, 42%, 900px);
    padding: var(--space-4);
    overflow: hidden auto;
    border: solid var(--line-strong);
    border-block-width: 0;
    border-inline-width: 1px 0;
    background: var(--panel);
    outline: none;
    overflow-wrap: anywhere;
  }

  h2 {
    padding: 0 var(--space-3);
    font-size: var(--font-lg);
  }

  .bar {
    gap: var(--space-4);
  }

  .details,
  .links {
    gap: var(--space-3);
    align-content: start;
  }

  /* A chart with many actors would otherwise leave the diagram no room. */
  section > :global(.members) {
    flex: none;
    max-height: 7rem;
    overflow-y: auto;
  }

  .details {
    flex: 2 1 0;
    min-height: 9rem;
    padding: var(--space-3-px);
    overflow: hidden auto;
    font-size: var(--font-sm);
    outline-offset: -3px;
    scrollbar-width: thin;
  }

  pre {
    margin: 0;
    font: var(--font-2xs) / 1.4 var(--fixed-width);
    white-space: pre-wrap;
  }

  [hidden] {
    display: none;
  }

  @media (orientation: portrait) {
    section {
      width: auto;
      /* What is left is room for a whole board. */
      height: clamp(40%, 100% - 360px, 48%);
      padding: var(--space-3);
      border-width: 1px 0 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
    }
  }
</style>
