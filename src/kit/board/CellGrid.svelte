<!--
  The 64 cells that take input and speak. They stay in place while the tiles move beneath them,
  and know no rules: they only report picks and swaps.
-->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { cellOfTile, ROWS, SIZE, type Board, type Cell, type Move } from '../../engine/board';
  import type { Outcome } from '../../engine/game';
  import { parseCell, printCell, printTile } from '../../engine/notation';
  import { isHole, type Terrain } from '../../engine/terrain';
  import type { Tile } from '../../engine/tile';
  import { formatFacts } from '../../platform/language/format';
  import { t } from '../../platform/language/t';
  import { followPointer } from '../input/follow-pointer';
  import { followStroke } from './follow-stroke';
  import { cellAfterKey, dragOf, isArrow, SWAP_DISTANCE, type Drag, type Stroke } from './gesture';
  import { contentsOf } from './readouts';

  interface Props {
    board: Board;
    terrain?: Terrain;
    /** The turn chart's state. */
    phase?: string;
    outcome?: Outcome | null;
    selected: Cell | null;
    hint?: Move | null;
    readonly?: boolean;
    /** Words to add to a cell's name, such as "locked". */
    noteFor?: (cell: Cell) => string | null;
    /** What to call a cell that has no tile and is no hole, if not "empty". */
    blank?: string;
    /** If given, a pointer paints, and neither picks nor swaps. */
    stroke?: Stroke;
    onpick: (cell: Cell) => void;
    onswap: (move: Move) => void;
    ontouch?: () => void;
    ondrag?: (drag: Drag | null) => void;
  }

  const {
    board,
    terrain,
    phase,
    outcome,
    selected,
    hint,
    readonly = false,
    noteFor,
    blank,
    stroke,
    onpick,
    onswap,
    ontouch,
    ondrag,
  }: Props = $props();

  let grid: HTMLElement;
  let cursor = $state<Cell>(untrack(() => Math.max(0, board.findIndex(Boolean))));

  const mounted = new AbortController();
  onDestroy(() => mounted.abort());

  const isHinted = (cell: Cell): boolean => cell === hint?.from || cell === hint?.to;

  function nameOf(cell: Cell, tile: Tile | null, note?: string | null): string {
    const parts = [printCell(cell), contentsOf(tile, terrain, cell, blank), note];
    return formatFacts([...parts, isHinted(cell) && t('hint')].flatMap((part) => part || []));
  }

  function cellUnder({ target }: Event): Cell | null {
    const name = (target as Element).closest<HTMLElement>('[data-cell]')?.dataset.cell;
    return name ? parseCell(name) : null;
  }

  function focusCell(cell: Cell): void {
    grid.querySelector<HTMLElement>(`[data-cell="${printCell(cell)}"]`)?.focus();
  }

  function onpointerdown(event: PointerEvent): void {
    const cell = cellUnder(event);
    if (readonly || cell === null) return;
    if (stroke) return followStroke(event, cell, grid, stroke, mounted.signal);
    const tile = board[cell]?.id ?? null;
    /** The tile may fall while it is held, and it is the tile that the player means. */
    const heldCell = (): Cell | null => cellOfTile(board, tile);
    /** Measuring forces a layout, so a drag does it once and a tap never. */
    let cellSize: number | undefined;

    ontouch?.();
    followPointer(event, mounted.signal, {
      move(x, y) {
        cellSize ??= grid.getBoundingClientRect().width / SIZE;
        const [across, down, from] = [x / cellSize || 0, y / cellSize || 0, heldCell()];
        const drag = from === null ? null : dragOf(from, across, down);
        const isSwap = Math.max(Math.abs(across), Math.abs(down)) >= SWAP_DISTANCE;
        if (!isSwap) ondrag?.(drag);
        else if (drag) onswap({ from: drag.from, to: drag.to });
        return isSwap;
      },
      tap() {
        const held = heldCell();
        if (held !== null) onpick(held);
      },
      end: () => ondrag?.(null),
    });
  }

  /** Only assistive technology's click gets here: a pointer's was claimed as it went down. */
  function onclick(event: MouseEvent): void {
    const cell = cellUnder(event);
    if (cell !== null && !readonly) onpick(cell);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = cellAfterKey(cursor, event.key);
    if (next !== null) {
      const swaps = event.shiftKey && isArrow(event.key) && next !== cursor && !readonly;
      if (swaps) onswap({ from: cursor, to: next });
      focusCell(next);
    } else if (event.key === 'Enter' || event.key === ' ') {
      if (!readonly) onpick(cursor);
    } else if (event.key === 'Escape' && selected !== null) {
      onpick(selected);
    } else {
      return;
    }
    event.preventDefault();
  }

  const cancel = (event: Event): unknown => event.cancelable && event.preventDefault();

  /** Chrome takes a quick drag for a fling, even here, and would spend the next tap on stopping it. */
  const preventFling = (element: HTMLElement): (() => void) =>
    on(element, 'touchmove', cancel, { passive: false });
</script>

<!-- Cancelling touchend spares a tap the mouse events that would be made up after it. -->
<!-- svelte-ignore a11y_interactive_supports_focus (the focus roves over the cells) -->
<div
  class="grid cover"
  role="grid"
  aria-label={t('Board')}
  aria-readonly={readonly || undefined}
  data-state={phase}
  data-outcome={outcome}
  bind:this={grid}
  {onpointerdown}
  ontouchend={cancel}
  {@attach preventFling}
  {onclick}
  {onkeydown}
  onfocusin={(event) => (cursor = cellUnder(event) ?? cursor)}
>
  {#each ROWS as row (row)}
    <div role="row">
      {#each row as cell (cell)}
        <!-- Derived for each cell, so that a step touches only the cells that it changed. -->
        {const tile = $derived(board[cell])}
        {const note = $derived(noteFor?.(cell))}
        {const name = $derived(nameOf(cell, tile, note))}
        {const isSelected = $derived(cell === selected)}
        {const isCursor = $derived(cell === cursor)}
        <div
          role="gridcell"
          tabindex={isCursor ? 0 : -1}
          aria-label={name}
          aria-selected={isSelected}
          data-cell={printCell(cell)}
          data-tile={isHole(terrain, cell) ? '_' : printTile(tile)}
          data-hint={isHinted(cell) || undefined}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .grid {
    contain: strict;
    /* A drag on the board is a swap, never a scroll or a pull to refresh. */
    touch-action: none;
    user-select: none;
  }

  .grid:not([aria-readonly]) {
    cursor: pointer;
  }

  [data-tile='_'] {
    cursor: default;
  }

  [role='row'] {
    display: flex;
    height: 12.5%;
  }

  [role='gridcell'] {
    flex: 1;
    border-radius: 16%;
    outline-offset: -3px;
  }

  [role='gridcell']:focus-visible {
    outline-style: dashed;
    box-shadow: var(--focus-edge);
  }

  @media (hover: hover) {
    .grid:not([aria-readonly]) [role='gridcell']:not([data-tile='_'], [data-tile='.']):hover {
      background: var(--hover);
    }
  }
</style>
