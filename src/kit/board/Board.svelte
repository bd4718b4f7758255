<!-- The live board. It draws the turn chart's snapshot and sends it the player's intents. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { phaseOf, type TurnSnapshot } from '../../../machines/turn';
  import type { Cell, Move } from '../../engine/board';
  import type { GameEvent } from '../../engine/events';
  import { whyHeld } from '../../engine/turn';
  import { joinSentences } from '../../platform/language/format';
  import { motion } from '../animation/motion.svelte';
  import { runDeferred } from '../animation/picture';
  import AfterBoard from '../parts/AfterBoard.svelte';
  import Announcer from '../parts/Announcer.svelte';
  import type { Session } from '../session/session.svelte';
  import BoardFrame from './BoardFrame.svelte';
  import CellGrid from './CellGrid.svelte';
  import CellMark from './CellMark.svelte';
  import Coordinates from './Coordinates.svelte';
  import Particles from './effects/Particles.svelte';
  import { giveFeedback, type Heard } from './feedback';
  import type { Drag } from './gesture';
  import { naming } from './naming.svelte';
  import { speakOf, summarise } from './narration';
  import Points from './Points.svelte';
  import TileLayer from './TileLayer.svelte';

  interface Props {
    session: Session;
    readonly?: boolean;
    /** False where points and levels mean nothing. */
    scored?: boolean;
    /** Shown in place of the session's own hint. Null shows none. */
    hint?: Move | null;
    /** Shows the letters and numbers of the cells, whatever the setting says. */
    coordinates?: boolean;
    noteFor?: (cell: Cell) => string | null;
    /** More to say when a command has played out, after the board's own summary. */
    narrate?: (events: readonly GameEvent[]) => string;
    /** Picks out the events that are sounded, called out and spoken, if not all are. */
    heard?: Heard;
    /** While it is given, it is told of each pick, and nothing is selected or swapped. */
    onaim?: (cell: Cell) => void;
    /** Draws a frame around the stage that it is given, in place of the square one. */
    frame?: Snippet<[stage: Snippet]>;
    /**
     * Drawn over the tiles. Inside it, one cell is 12.5% or 12.5cqw. A board never mirrors, so give
     * any text there `dir={currentLanguage().dir}`.
     */
    children?: Snippet;
  }

  const {
    session,
    readonly = false,
    scored = true,
    hint: givenHint,
    coordinates = false,
    noteFor,
    narrate,
    heard = (events) => events,
    onaim,
    frame,
    children,
  }: Props = $props();

  const snapshot = $derived(session.turnSnapshot);
  const phase = $derived(phaseOf(snapshot));
  const { board, terrain, outcome } = $derived(session.game);
  const hint = $derived(givenHint === undefined ? session.hint : givenHint);
  const atRest = $derived(snapshot.hasTag('ready'));

  /** Falling and rewarding are drawn with the refill, unless the inspector stops the chart there. */
  let lastDrawn: TurnSnapshot | undefined;
  const drawn = $derived.by(() => {
    const isPassing = /falling|rewarding/.test(phase) && !session.snapshot.hasTag('held');
    return (lastDrawn = isPassing && lastDrawn ? lastDrawn : snapshot);
  });

  let drag = $state.raw<Drag | null>(null);
  let hue = $state(285);

  // Stepped once a second, and only at rest: each change of hue repaints the board.
  $effect(() => {
    if (!motion.ambient || !atRest) return;
    const timer = setInterval(() => (hue = (hue + 1.5) % 360), 1000);
    return () => clearInterval(timer);
  });

  $effect(() =>
    speakOf(session, (events) =>
      joinSentences([
        summarise(heard(events), scored, session.definition.cascade),
        narrate?.(events),
      ]),
    ),
  );

  // Each of these draws a frame in any case. The answer to a touch does too, but must not wait.
  $effect(() => {
    if (/^(resolving|responding|idle|gameOver)/.test(phase)) untrack(runDeferred);
  });

  const mayCarry = ({ from, to }: Move): boolean =>
    atRest && !onaim && ![from, to].some((cell) => whyHeld(session.mode, session.game, cell));

  function putOffHint(): void {
    if (session.snapshot.can({ type: 'STIR' })) session.send({ type: 'STIR' });
  }
</script>

<svelte:window onpointerdown={putOffHint} onkeydown={putOffHint} />

{#snippet stage()}
  <div style:visibility={session.isConcealed ? 'hidden' : undefined}>
    {#key session}
      <TileLayer snapshot={drawn} timing={session.timing} {drag} />
    {/key}
    {#if hint && !onaim}<CellMark kind="hint" {...hint} />{/if}
    <CellMark kind="selected" from={session.selected} />
    <CellGrid
      {board}
      {terrain}
      {phase}
      {outcome}
      selected={session.selected}
      {hint}
      {readonly}
      {noteFor}
      onpick={onaim ?? ((cell) => session.send({ type: 'PICK', cell }))}
      onswap={(move) => onaim || session.send({ type: 'SWAP', move })}
      ontouch={() => !atRest && !session.mode.queuesSwaps && session.send({ type: 'HURRY' })}
      ondrag={(next) => (drag = next && mayCarry(next) ? next : null)}
    />
  </div>
  {#if coordinates || naming.parts || session.settings.coordinates}<Coordinates {terrain} />{/if}
  {#key session}
    {#if !motion.reduced}<AfterBoard><Particles {session} {heard} /></AfterBoard>{/if}
    <Points {session} {scored} {heard} />
  {/key}
  {@render children?.()}
{/snippet}

<div class="board" dir="ltr" {@attach (element) => giveFeedback(session, element, heard)}>
  {#if frame}{@render frame(stage)}{:else}<BoardFrame {hue} children={stage} />{/if}
</div>
<Announcer />

<style>
  .board {
    width: 100%;
    /* It shakes often, and must not be painted afresh each time. */
    will-change: transform;
  }
</style>
