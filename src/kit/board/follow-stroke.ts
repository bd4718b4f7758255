import { cellAt, SIZE, type Cell } from '../../engine/board';
import { followPointer } from '../input/follow-pointer';
import type { Stroke } from './gesture';

/** In cells, from the top left corner of the board. */
type Spot = readonly [across: number, down: number];

const LOOKS_PER_CELL = 3;

/** A quick finger skips cells between two events, so the line between them is walked. */
function cellsBetween([x, y]: Spot, [toX, toY]: Spot): Cell[] {
  const steps = Math.ceil(LOOKS_PER_CELL * Math.hypot(toX - x, toY - y));
  const cells = Array.from({ length: steps }, (_, index) => {
    const share = (index + 1) / steps;
    return cellAt(Math.floor(y + share * (toY - y)), Math.floor(x + share * (toX - x)));
  });
  return [...new Set(cells)].filter((cell) => cell !== null);
}

/** Paints the cell that was pressed, and each that the pointer then passes over. */
export function followStroke(
  start: PointerEvent,
  first: Cell,
  grid: HTMLElement,
  stroke: Stroke,
  gone: AbortSignal,
): void {
  if (start.button !== 0) return;
  const { left, top, width } = grid.getBoundingClientRect();
  const spotAt = (across: number, down: number): Spot => [
    (SIZE * (start.clientX + across - left)) / width,
    (SIZE * (start.clientY + down - top)) / width,
  ];
  let [spot, latest] = [spotAt(0, 0), first];

  stroke.begin();
  stroke.paint([first]);
  followPointer(start, gone, {
    move(across, down) {
      const next = spotAt(across, down);
      const cells = cellsBetween(spot, next).filter((cell) => cell !== latest);
      [spot, latest] = [next, cells.at(-1) ?? latest];
      if (cells.length > 0) stroke.paint(cells);
      return false;
    },
    tap() {},
    end: stroke.end,
  });
}
