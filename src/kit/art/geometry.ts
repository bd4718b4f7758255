export type Point = readonly [x: number, y: number];

/** The corners of a shape, in order. */
export type Outline = readonly Point[];

export function between([ax, ay]: Point, [bx, by]: Point, share = 0.5): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function centreOf(outline: Outline): Point {
  const mean = (axis: 0 | 1): number =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

/** Degrees run clockwise from straight up. */
export function polar(radius: number, degrees: number, [x, y]: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
}

export function polygon(sides: number, radius: number, centre?: Point, turn = 0): Outline {
  return Array.from({ length: sides }, (_, side) =>
    polar(radius, turn + (360 * side) / sides, centre),
  );
}

export function star(points: number, outer: number, inner: number, centre?: Point): Outline {
  return Array.from({ length: points * 2 }, (_, corner) =>
    polar(corner % 2 ? inner : outer, (180 * corner) / points, centre),
  );
}

/** Scales and turns an outline about the origin, then moves it. */
export function place(outline: Outline, [x, y]: Point, degrees = 0, scale = 1): Outline {
  const [sin, cos] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180) * scale);
  return outline.map(([px, py]) => [x + px * cos - py * sin, y + px * sin + py * cos]);
}

export function mirror(outline: Outline): Outline {
  return outline.map(([x, y]): Point => [-x, y]).reverse();
}

/** Cuts each corner off, that share of the way along its two edges. */
export function chamfer(outline: Outline, share: number): Outline {
  return outline.flatMap((corner, index) => [
    between(corner, outline.at(index - 1) ?? corner, share),
    between(corner, outline[(index + 1) % outline.length], share),
  ]);
}

/** Reads `"x,y x,y …"`, which keeps drawings short. */
export function outlineOf(text: string): Outline {
  return text
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [x, y] = pair.split(',').map(Number);
      return [x, y];
    });
}

export function pathOf(outline: Outline): string {
  return `M${outline.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}
