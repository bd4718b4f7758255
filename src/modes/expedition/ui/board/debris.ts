/** How each obstacle reacts: the pieces that it breaks into, and how they move. */
import { neighboursOf, type Board, type Cell } from '../../../../engine/board';
import { eventsOfType, type GameEvent } from '../../../../engine/events';
import type { Game } from '../../../../engine/game';
import { isBreakable } from '../../../../engine/tile';
import { fleeting, type Motion } from '../../../../kit/animation/animate';
import { EASE_IN, EASE_OUT } from '../../../../kit/animation/easing';
import type { Timing } from '../../../../kit/animation/timing';
import { polar, type Point } from '../../../../kit/art/geometry';
import { sideTowards } from './shape';

interface Piece {
  readonly cell: Cell;
  /** The id of the drawing that it is a piece of. */
  readonly art: string;
  /** A `clip-path`. */
  readonly part?: string;
  readonly motion: Motion;
}

/** `before` is the game as the step found it. */
export type DebrisOf = (events: readonly GameEvent[], before: Game, timing: Timing) => Piece[];

const MIDDLE: Point = [50, 50];

/** A jagged line out from the middle, which the pieces on both sides of it share. */
const crackAt = (angle: number): Point[] =>
  [0, 14, -10, 6, 0].map((bend, joint) => polar(joint ** 2 * 4 + joint * 10, angle + bend, MIDDLE));

function wedge(from: number, to: number): string {
  const rim = [1, 2].map((third) => polar(110, from + ((to - from) * third) / 3, MIDDLE));
  const points = [...crackAt(from), ...rim, ...crackAt(to).toReversed()];
  return `polygon(${points.map(([x, y]) => `${x.toFixed()}% ${y.toFixed()}%`)})`;
}

/** The cracks open, and then the piece is thrown outwards and falls. `force` is in cells. */
function thrown(angle: number, force: number): Keyframe[] {
  const pose = (reach: number, fall: number, scale: number): string => {
    const [x, y] = polar(reach * 100, angle);
    return `translate(${x}%, ${y + fall * 100}%) rotate(${x * 0.7}deg) scale(${scale})`;
  };
  return [
    { transform: pose(0, 0, 1), opacity: 1, easing: 'ease-out' },
    { transform: pose(force * 0.45, -force * 0.15, 1), offset: 0.35, easing: 'ease-in' },
    { opacity: 1, offset: 0.65 },
    { transform: pose(force, force * 0.8, 0.6), opacity: 0 },
  ];
}

interface Breaking {
  readonly art: string;
  readonly pieces: number;
  readonly force: number;
  readonly duration: number;
}

function shatter(cell: Cell, { art, pieces, force, duration }: Breaking): Piece[] {
  const span = 360 / pieces;
  return Array.from({ length: pieces }, (_, index) => {
    // The first crack runs across a chain.
    const from = index * span - 45;
    const motion = { keyframes: thrown(from + span / 2, force), duration };
    return { cell, art, part: wedge(from, from + span), motion };
  });
}

/** A large blast breaks each thing into fewer pieces, which spares a slow phone. */
const piecesEach = (cells: readonly Cell[]): number => (cells.length > 8 ? 2 : 4);

/** Frost that cracks, and the gem that moss grows over. */
export const debrisBeneath: DebrisOf = (events, { board, terrain }, { act, stir }) => [
  ...eventsOfType(events, 'cleared').flatMap(({ wear: { thawed = [] } = {} }) =>
    thawed.flatMap((cell) =>
      shatter(cell, {
        art: `frost-${terrain?.frost[cell]}`,
        pieces: piecesEach(thawed),
        force: 0.35,
        duration: act,
      }),
    ),
  ),
  ...eventsOfType(events, 'mossGrew').map(({ cell }): Piece => {
    const keyframes = [1, 0].map((opacity) => ({ opacity, transform: `scale(${opacity})` }));
    const motion = { keyframes, duration: stir * 1.4, curve: EASE_IN };
    return { cell, art: `gem-${board[cell]?.colour}`, motion };
  }),
];

/** Chains that snap, and rock and moss that shatter. */
export const debrisAbove: DebrisOf = (events, { board }, { act }) =>
  eventsOfType(events, 'cleared').flatMap(({ cells, wear: { freed = [] } = {} }) => {
    const duration = act * 1.3;
    const broken = cells.filter((cell) => isBreakable(board[cell]));
    const rubble = broken.flatMap((cell) => {
      const art = `tile-${board[cell]?.kind}`;
      return shatter(cell, { art, pieces: piecesEach(broken), force: 0.75, duration });
    });
    return [
      ...freed.flatMap((cell) => shatter(cell, { art: 'chain', pieces: 2, force: 0.7, duration })),
      // The tile itself is seen until the picture is due, and may still be falling.
      ...rubble.map(({ motion, ...piece }) => ({
        ...piece,
        motion: { ...motion, keyframes: fleeting(motion.keyframes) },
      })),
    ];
  });

/** The degrees that turn a drawing's foot towards the moss beside a cell. */
export function turnToMoss(board: Board, cell: Cell): number {
  const moss = neighboursOf(cell).find((other) => board[other]?.kind === 'moss');
  return moss === undefined ? 0 : sideTowards(cell, moss) * 90 + 180;
}

/** New moss spreads out of the old. */
export function creep(board: Board, cell: Cell, duration: number): Motion {
  const [x, y] = polar(62, turnToMoss(board, cell) + 180);
  const keyframes = [
    { transform: `translate(${x}%, ${y}%) scale(0.3)` },
    { transform: 'translate(0, 0) scale(1.08)', offset: 0.8 },
    { transform: 'translate(0, 0) scale(1)' },
  ];
  return { keyframes, duration, curve: EASE_OUT };
}
