/** Points are read by index here, since taking an array apart is slow in code that has just loaded. */
export type Point = readonly [x: number, y: number];

/** The corners of a shape, in order. */
export type Outline = readonly Point[];

export function between(a: Point, b: Point, share = 0.5): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function centreOf(outline: Outline): Point {
  const mean = (axis: 0 | 1): number =>
    outline.reduce((sum, point) => sum + point[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

/** Degrees run clockwise from straight up. */
export function polar(radius: number, degrees: number, centre: Point = [0, 0]): Point {
  const angle = (degrees * Math.PI) / 180;
  return [centre[0] + radius * Math.sin(angle), centre[1] - radius * Math.cos(angle)];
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
export function place(outline: Outline, to: Point, degrees = 0, scale = 1): Outline {
  const sin = Math.sin((degrees * Math.PI) / 180) * scale;
  const cos = Math.cos((degrees * Math.PI) / 180) * scale;
  return outline.map((at) => [
    to[0] + at[0] * cos - at[1] * sin,
    to[1] + at[0] * sin + at[1] * cos,
  ]);
}

export function mirror(outline: Outline): Outline {
  return outline.map((point): Point => [-point[0], point[1]]).reverse();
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
      const numbers = pair.split(',');
      return [Number(numbers[0]), Number(numbers[1])];
    });
}

/** Rounding is far quicker than `toFixed`. */
const tenths = (value: number): number => Math.round(value * 10) / 10;

export function pathOf(outline: Outline): string {
  return `M${outline.map((point) => `${tenths(point[0])} ${tenths(point[1])}`).join('L')}Z`;
}
