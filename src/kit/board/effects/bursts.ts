/**
 * The burst of shards where a tile was cleared. Most steps need nothing more, so each burst is one
 * small element that the compositor scales and fades, and the canvas can stay asleep.
 */
import type { Cell } from '../../../engine/board';
import type { ClearedEvent } from '../../../engine/events';
import { animate, fleeting } from '../../animation/animate';
import { EASE_OUT } from '../../animation/easing';
import { outlineOf, pathOf, place, polar } from '../../art/geometry';
import { GEM_TINTS, PEARL, shade } from '../../art/tint';
import { transformAt } from '../tile-motion';

const MOST_BURSTS = 8;
/** A step's bursts are made ready while those of the step before still fly. */
export const BURST_ELEMENTS = 2 * MOST_BURSTS;
const LIFE = 420;
const SHARD = outlineOf('0,-7 5,4 -4,5');

function shards(radius: number, turn: number): string {
  const shardAt = (index: number): string => {
    const centre = polar(radius + (index % 2) * 8, turn + index * 72);
    return pathOf(place(SHARD, centre, index * 50 + turn, 1.1 - (index % 3) * 0.2));
  };
  return [0, 1, 2, 3, 4].map(shardAt).join('');
}

export const BURST = { outer: shards(34, 0), inner: shards(26, 38) };

const COLOURS = [...GEM_TINTS, PEARL].map((tint) => shade(tint, 0.1));

function flight(cell: Cell): Keyframe[] {
  const turn = Math.random() * 360;
  return [
    { transform: `${transformAt(cell, [0, 0], '0.7')} rotate(${turn}deg)`, opacity: 1 },
    { opacity: 1, offset: 0.6 },
    { transform: `${transformAt(cell, [0, 0.25], '2.3')} rotate(${turn + 30}deg)`, opacity: 0 },
  ];
}

/** Steps take turns with the two halves of `elements`. Bursts are spread evenly over many tiles. */
export function burst(
  elements: HTMLCollection,
  { cells, tiles, chain }: ClearedEvent,
  pace: number,
): void {
  const count = Math.min(MOST_BURSTS, cells.length);
  for (let index = 0; index < count; index++) {
    const which = Math.floor((index * cells.length) / count);
    const element = elements[index + (chain % 2) * MOST_BURSTS] as HTMLElement;
    element.style.color = COLOURS[tiles[which].colour ?? GEM_TINTS.length];
    const keyframes = fleeting(flight(cells[which]));
    animate(element, { keyframes, duration: LIFE * pace, delay: 60 * pace, curve: EASE_OUT });
  }
}
