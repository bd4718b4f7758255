/** In colour order, which also settles every tie between colours. Statistics are stored under these. */
export const COLOUR_IDS = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'purple'] as const;

/** An index into COLOUR_IDS. */
export type Colour = 0 | 1 | 2 | 3 | 4 | 5 | 6;

export const COLOURS: readonly Colour[] = [0, 1, 2, 3, 4, 5, 6];

export const GEM_KINDS = ['plain', 'flame', 'star', 'multiplier'] as const;
export const COLOURLESS_KINDS = ['hypercube', 'wildcard', 'rainbow'] as const;
export const OBSTACLE_KINDS = ['rock', 'idol', 'moss'] as const;

export type GemKind = (typeof GEM_KINDS)[number];
type ColourlessKind = (typeof COLOURLESS_KINDS)[number];
export type ObstacleKind = (typeof OBSTACLE_KINDS)[number];
export type TileKind = GemKind | ColourlessKind | ObstacleKind;

/** What a tile looks like and does, apart from which tile it is. */
export type Face =
  | { readonly kind: GemKind; readonly colour: Colour }
  | { readonly kind: ColourlessKind | ObstacleKind; readonly colour: null };

/** The id stays with a tile as it moves, so the screen can follow it. */
export type Tile = Face & { readonly id: number };

/** Builds every tile with the same fields in the same order, which keeps the hot loops fast. */
export function createTile(id: number, face: Face): Tile {
  return face.colour === null
    ? { id, kind: face.kind, colour: null }
    : { id, kind: face.kind, colour: face.colour };
}

export function plainGem(id: number, colour: Colour): Tile {
  return { id, kind: 'plain', colour };
}

/** Hypercubes and Rainbows go off when swapped with anything, and need no run. */
export function firesOnSwap(face: Face | null): boolean {
  return face !== null && (face.kind === 'hypercube' || face.kind === 'rainbow');
}

/** The specials that go off with a blast. */
export function explodes(face: Face | null): boolean {
  if (face === null || face.kind === 'plain') return false;
  return face.kind === 'flame' || face.kind === 'star' || firesOnSwap(face);
}

/** Rock and moss cannot be swapped, and break beside a match. */
export function isBreakable(face: Face | null): boolean {
  return face !== null && (face.kind === 'rock' || face.kind === 'moss');
}

export const isObstacle = (face: Face | null): boolean =>
  isBreakable(face) || face?.kind === 'idol';
