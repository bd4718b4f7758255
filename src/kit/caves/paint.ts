/**
 * The brushes for a cave. Each makes a layer of SVG text, and the layers become one image, so that
 * thousands of facets cost the page a single element.
 */
import { openDice, seedStream } from '../../engine/random';
import { piecesOf, type Drawing } from '../art/draw';
import { pathOf, type Outline, type Point } from '../art/geometry';
import { shade, type Tint } from '../art/tint';

export type Layer = string;

/** What a scene has to fill: from `-edge` to `edge` across, and from 0 down to `foot`. */
export interface Frame {
  readonly edge: number;
  readonly foot: number;
  /** Where the floor meets the distance. On a phone it is just under the board. */
  readonly horizon: number;
  /** The scale of the landmarks, which have more room at the sides of a wide screen. */
  readonly size: number;
  /** Leaves the landmarks out, for a screen that sets them out itself. */
  readonly isBare?: boolean;
}

/** A light that breathes. */
interface Lamp {
  readonly at: Point;
  readonly tint: Tint;
}

export interface CavePainting {
  /** Back to front. */
  readonly layers: readonly Layer[];
  readonly lamps: readonly Lamp[];
}

export function frameOf(aspect: number): Frame {
  // A phone's width is the least in which the landmarks on the two sides stay apart.
  const foot = Math.round(Math.max(650 * aspect ** -0.36, 390 / aspect));
  const size = Math.min(1.25, Math.max(1, 0.8 + aspect * 0.3));
  return { edge: Math.round((foot * aspect) / 2), foot, horizon: foot - 190, size };
}

export type Roll = (least: number, most: number) => number;

/** Seeded, so that a cave is the same on every visit. */
export function rollsFor(name: string): Roll {
  const dice = openDice(seedStream(name, 'scenery'));
  return (least, most) => least + ((most - least) * dice.below(1001)) / 1000;
}

export const times = <Item>(
  count: number,
  make: (index: number) => Item | readonly Item[],
): Item[] => Array.from({ length: Math.round(count) }).flatMap((_, index) => make(index));

function cutOut(drawing: Drawing, rimWidth: number): Layer {
  const pieces = piecesOf(drawing).flatMap(({ outline, facets }) => [
    rimWidth && outline ? `<path d='${outline}' stroke='#0a0818' stroke-width='${rimWidth}'/>` : '',
    ...facets.map(({ path, fill }) => `<path d='${path}' fill='${fill}'/>`),
  ]);
  return pieces.join('');
}

export const far = (...drawings: Drawing[]): Layer => cutOut(drawings.flat(), 0);

/** A dark rim brings a stone forward. */
export const near = (...drawings: Drawing[]): Layer => cutOut(drawings.flat(), 1.6);

export const landmark = ({ isBare }: Frame, ...layers: Layer[]): Layer =>
  isBare ? '' : layers.join('');

export const faint = (strength: number, ...layers: Layer[]): Layer =>
  `<g opacity='${strength}'>${layers.join('')}</g>`;

/** Upside down about a water line. */
export const mirrored = (line: number, ...layers: Layer[]): Layer =>
  `<g transform='matrix(1 0 0 -1 0 ${2 * line})'>${layers.join('')}</g>`;

export const thread = (tint: Tint, width: number, line: Outline): Layer =>
  `<path d='${pathOf(line).slice(0, -1)}' fill='none' stroke='${shade(tint)}' stroke-width='${width}'/>`;

/** Each gradient by its element, its direction, and its opacity at even steps along the way. */
const FADES = {
  glow: ['radialGradient', '', [1, 0.55, 0.25, 0.08, 0]],
  down: ['linearGradient', "x2='0' y2='1'", [1, 0.4, 0]],
  up: ['linearGradient', "x2='0' y1='1'", [1, 0.4, 0]],
} as const;
type Fade = keyof typeof FADES;

const fading = (fade: Fade, tint: Tint, strength: number): string =>
  `fill='url(#${fade}-${shade(tint).slice(1)})' fill-opacity='${strength}'`;

export const glow = (
  tint: Tint,
  strength: number,
  [x, y]: Point,
  across: number,
  down = across,
): Layer =>
  `<ellipse cx='${x}' cy='${y}' rx='${across}' ry='${down}' ${fading('glow', tint, strength)}/>`;

/** Light or mist in a shape, which thins out downwards or upwards. */
export const veil = (
  tint: Tint,
  strength: number,
  shape: Outline,
  fade: 'down' | 'up' = 'down',
): Layer => `<path d='${pathOf(shape)}' ${fading(fade, tint, strength)}/>`;

export const box = (left: number, top: number, right: number, bottom: number): Outline => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** The whole width of the frame, between two heights. */
export const band = ({ edge }: Frame, top: number, bottom: number): Outline =>
  box(-edge, top, edge, bottom);

function gradientNamed(name: string): string {
  const [fade, colour] = name.split('-');
  const [element, direction, opacities] = FADES[fade as Fade];
  const stops = opacities.map(
    (opacity, step) =>
      `<stop offset='${step / (opacities.length - 1)}' stop-color='#${colour}' stop-opacity='${opacity}'/>`,
  );
  return `<${element} id='${name}' ${direction}>${stops.join('')}</${element}>`;
}

/** The address of an image of the layers. */
export function imageOf(
  { edge, foot }: Pick<Frame, 'edge' | 'foot'>,
  layers: readonly Layer[],
): string {
  const picture = layers.join('');
  const gradients = [...new Set(picture.match(/(?<=url\(#)[^)]+/g))].map(gradientNamed).join('');
  const view = `viewBox='${-edge} 0 ${2 * edge} ${foot}' preserveAspectRatio='none'`;
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' ${view} stroke-linejoin='round'>${gradients}${picture}</svg>`;
  return `data:image/svg+xml,${svg.replaceAll('#', '%23')}`;
}
