<!-- The letters and numbers that name the cells, as studs in the frame. Put it in a board's stage. -->
<script lang="ts">
  import { columnOf, COLUMNS, rowOf, ROWS, type Cell } from '../../engine/board';
  import { printCell } from '../../engine/notation';
  import { isHole, type Terrain } from '../../engine/terrain';

  const { terrain }: { terrain?: Terrain } = $props();

  /** A shaped board's frame runs beside the first cell of a line that is not a hole. */
  const firstOf = (line: readonly Cell[]): Cell[] =>
    line.filter((cell) => !isHole(terrain, cell)).slice(0, 1);

  const studs = $derived([
    ...COLUMNS.flatMap((column) => firstOf(column.toReversed())).map((cell) => ({
      name: printCell(cell)[0],
      side: 'below',
      x: columnOf(cell) + 0.5,
      y: rowOf(cell) + 1,
    })),
    ...ROWS.flatMap(firstOf).map((cell) => ({
      name: printCell(cell)[1],
      side: 'beside',
      x: columnOf(cell),
      y: rowOf(cell) + 0.5,
    })),
  ]);
</script>

<div class="coordinates cover" aria-hidden="true" translate="no">
  {#each studs as { name, side, x, y } (name)}
    <b class={side} style:left="{x * 12.5}%" style:top="{y * 12.5}%">{name}</b>
  {/each}
</div>

<style>
  /* stylelint-disable declaration-property-unit-disallowed-list -- sized to clear the gems */
  .coordinates {
    /* Over a mode's own marks, such as an idol's way out. */
    z-index: 1;
    /* Sized by the board and not by the text size, since they must stay clear of the gems. */
    font-size: clamp(12px, 2.4cqw, 15px);
    line-height: 0.95;
    pointer-events: none;
    user-select: none;
  }

  b {
    position: absolute;
    border-radius: 0.3em;
    background: var(--night);
    box-shadow: 0 0 0 1px var(--line-strong);
    text-align: center;
  }

  /* A phone leaves only about 7 px outside the gems, below them or beside them. */
  .below {
    width: 1.1em;
    translate: -50% -42%;
  }

  .beside {
    width: 0.75em;
    padding-block: 0.12em;
    translate: -75% -50%;
  }
</style>
