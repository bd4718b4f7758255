/** Where a popup goes, so that it hides no face, no gem and no other popup. */
import type { Point } from '../../../../kit/art/geometry';
import { HEAVY } from '../../hit-weight';
import { HERO } from '../../rules/state';
import { bodyOf, COMBOS, isBody, RELICS, type Popup } from './popups';
import { pointOf, type Surface } from './surface';

/** The rows that each kind of pile fills, in order. They count down the screen. */
const PILES = {
  falling: [0, 1, 2, 3],
  /** Up from a fighter's feet, clear of a finisher's tally. */
  rising: [0, -1, -2, -3],
  /** Small words, for a small arena. */
  caption: [0, -1, 1, -2],
} as const;

export interface PlacedPopup extends Popup {
  readonly point: Point;
  readonly pile: keyof typeof PILES;
  readonly row: number;
}

/** Words across a figure that is shorter than this, in pixels, would hide its face. */
const SMALL_FIGURE = 125;

/** The kind of pile, and how far down its subject it starts. */
function pileFor(
  { at, tone }: Popup,
  root: Element,
  isLow: boolean,
): [pile: PlacedPopup['pile'], down: number] {
  // On the chip's first line, unless a finisher's tally may be lying there.
  if (at === COMBOS) return ['falling', isLow ? 1.45 : 0.38];
  const figure = root.querySelector(isBody(at) ? at : bodyOf(HERO));
  const isSmall = (figure?.clientHeight ?? 0) < SMALL_FIGURE;
  // Above the enemies' intents.
  if (at === RELICS && isSmall) return ['caption', 0];
  if (!isBody(at)) return ['falling', 0.5];
  if (isSmall && tone !== 'hit') return ['caption', 1];
  if (!isSmall && isLow) return ['rising', 1];
  // Over the hero's head, where they hide no pose.
  if (at === bodyOf(HERO)) return ['falling', 0.05];
  return ['falling', isSmall ? 0.38 : 0.5];
}

/** A popup whose pile is full is left out. */
export function place(
  popup: Popup,
  shown: readonly PlacedPopup[],
  surface: Pick<Surface, 'root' | 'layer'>,
  isOfFinisher: boolean,
): PlacedPopup | null {
  const near = shown.filter(({ at }) => at === popup.at);
  const isLow = isOfFinisher || near.some(({ pile }) => pile === 'rising');
  const [pile, down] = pileFor(popup, surface.root, isLow);
  const taken = near.filter((other) => other.pile === pile).map(({ row }) => row);
  const free = PILES[pile].find((row) => !taken.includes(row));
  // A heavy hit is never crowded out by lesser news.
  const row = free ?? ((popup.weight ?? 0) >= HEAVY ? 0 : null);
  return row === null ? null : { ...popup, pile, row, point: pointOf(surface, popup.at, down) };
}
