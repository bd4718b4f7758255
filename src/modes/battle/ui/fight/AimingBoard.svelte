<!-- The board, which takes an aim in place of a swap while an ability is being aimed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { CELLS, columnOf, rowOf, type Cell, type Move } from '../../../../engine/board';
  import type { GameEvent } from '../../../../engine/events';
  import { parseCell } from '../../../../engine/notation';
  import Board from '../../../../kit/board/Board.svelte';
  import { cellAfterKey } from '../../../../kit/board/gesture';
  import type { Session } from '../../../../kit/session/session.svelte';
  import { cellsAimedAt } from '../../rules/aim';
  import { intentsOf } from '../../view';
  import { battleGameOf } from '../battle-game';
  import { cellNote, narrate } from '../speech';
  import { eventsWithinReach } from '../within-reach';
  import type { Aim } from './aim.svelte';

  interface Props {
    session: Session;
    aim: Aim;
    hint: Move | null;
    children: Snippet;
  }

  const { session, aim, hint, children }: Props = $props();
  const game = $derived(battleGameOf(session));
  const { shown, cell, isAiming } = $derived(aim);

  /** An intent or the log has named a place. The log keeps its lines, so this lasts the fight. */
  let hasNamedCells = $state(false);
  const isLoggedByPlace = (event: GameEvent): boolean =>
    event.type === 'fuseLit' || (event.type === 'boardChanged' && event.change === 'plant');

  $effect(() => {
    if (hasNamedCells) return;
    const { locks, fuses } = game.state.room;
    const intents = intentsOf({ ...aim.settled, state: game.state });
    const threatened = intents.flatMap(({ columns }) => columns);
    hasNamedCells = locks.length + fuses.length + threatened.length > 0;
  });

  $effect(() => {
    const stepped = session.turn.on('stepped', ({ events }) => {
      hasNamedCells ||= events.some(isLoggedByPlace);
    });
    return () => stepped.unsubscribe();
  });

  /** A refused aim changes no cell, but still shows where it lies. */
  const marked = $derived.by(() => {
    if (cell === null || !shown?.ability.aim) return shown?.cells ?? [];
    const aimed = cellsAimedAt(game.board, shown.ability.aim, cell);
    return [...new Set([cell, ...aimed, ...shown.cells])];
  });
  const refused = $derived(cell !== null && shown?.refusal);
  const squares = (cells: readonly Cell[]): string =>
    cells.map((each) => `M${columnOf(each)} ${rowOf(each)}h1v1h-1z`).join('');

  function cellOf(element: EventTarget | null): Cell | null {
    const name = element instanceof HTMLElement && element.dataset.cell;
    return name ? parseCell(name) : null;
  }

  /** The focus alone is no aim: a screen reader moves it as part of a press, before any preview. */
  function followAim(element: HTMLElement): () => void {
    const stops = [
      on(element, 'pointermove', ({ pointerType, target }) => {
        const under = pointerType === 'mouse' ? cellOf(target) : null;
        if (under !== null && under !== cell) aim.send({ type: 'POINT', cell: under });
      }),
      on(element, 'keydown', ({ key, defaultPrevented }) => {
        const focused = cellOf(document.activeElement);
        if (defaultPrevented && focused !== null && cellAfterKey(focused, key) !== null) {
          aim.act({ type: 'POINT', cell: focused });
        }
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
</script>

<div class={{ aiming: isAiming }} {@attach isAiming && followAim}>
  <Board
    {session}
    {hint}
    scored={false}
    coordinates={isAiming || hasNamedCells}
    heard={(events) => eventsWithinReach(game.state, events)}
    noteFor={(each) => cellNote(game, each)}
    narrate={(events) => narrate(battleGameOf(session), events)}
    onaim={isAiming ? (picked) => aim.act({ type: 'PICK', cell: picked }) : undefined}
  >
    {#if isAiming || marked.length > 0}
      <svg class={['cover', { refused }]} viewBox="0 0 8 8" aria-hidden="true">
        {#if cell !== null}
          <path class="shade" d={squares(CELLS.filter((each) => !marked.includes(each)))} />
        {/if}
        {#each marked as each (each)}
          <rect
            x={columnOf(each) + 0.04}
            y={rowOf(each) + 0.04}
            width="0.92"
            height="0.92"
            rx="0.18"
          />
        {/each}
      </svg>
    {/if}
    {@render children()}
  </Board>
</div>

<style>
  svg {
    border-radius: var(--radius-board);
    color: var(--text-bright);
    pointer-events: none;
  }

  .aiming svg {
    outline: 4px solid var(--gold);
    box-shadow:
      0 0 1.2em 0.3em var(--glow),
      inset 0 0 0.9em var(--glow);
    color: var(--gold);
  }

  .aiming :global([role='gridcell']) {
    cursor: crosshair;
  }

  .aiming .refused {
    color: var(--danger);
    stroke-dasharray: 0.15;
  }

  .shade {
    fill: var(--shade);
  }

  rect {
    fill: var(--sheen);
    stroke: currentColor;
    stroke-width: 0.07;
  }
</style>
