export interface Space {
  readonly side: 'above' | 'below' | 'left' | 'right';
  /** From the edge of the window to the box, in pixels. */
  readonly depth: number;
}

/** A strip down the side is of no use if a short form does not fit across it. */
const LEAST_WIDTH = 180;

/** The strip of the window that has the most room for a small dialog, clear of the box. */
export function spaceBeside(box: DOMRect, width: number, height: number, dir = 'ltr'): Space {
  const [right, below] = [width - box.right, height - box.bottom];
  if (Math.max(box.left, right) >= LEAST_WIDTH) {
    // With as much room on each side, it takes the one where lines end.
    return box.left > right + (dir === 'ltr' ? 1 : -1)
      ? { side: 'left', depth: box.left }
      : { side: 'right', depth: right };
  }
  return box.top > below ? { side: 'above', depth: box.top } : { side: 'below', depth: below };
}
