/** Which sprites show each event, so that the cause of every clear can be seen. */
import type { Blast } from '../../../engine/blasts';
import { rowOf } from '../../../engine/board';
import type { ClearedEvent, GameEvent } from '../../../engine/events';
import type { Colour } from '../../../engine/tile';
import { GEM_TINTS, shade } from '../../art/tint';
import { beams, bolt, centreOfCell, fireball, glint, ring, shard, type Sprite } from './sprites';

const LIGHT = GEM_TINTS.map((tint) => shade(tint, 0.14));
const DEEP = GEM_TINTS.map((tint) => shade(tint));
const GOLD = '#ffe08a';
const SHARDS_PER_TILE = 6;
const MOST_BOLTS = 16;

const lightOf = (colour: Colour | null): string => (colour === null ? '#e6dcff' : LIGHT[colour]);

/** A game's laws can widen a Flame, so its size is read from the cells that it took. */
const reachOf = ({ origin, cells }: Blast): number =>
  Math.max(...cells.map((cell) => Math.abs(rowOf(cell) - rowOf(origin))));

function blastSprites(blast: Blast, cleared: ClearedEvent, delay: number): Sprite[] {
  const origin = centreOfCell(blast.origin);
  if (blast.kind === 'flame') {
    const reach = reachOf(blast);
    return [fireball(origin, reach, delay), ring(origin, GOLD, reach + 1.3, 420, delay)];
  }

  const light = lightOf(blast.colour);
  // A blast also crosses cells that it leaves as they are, such as holes and idols.
  const taken = blast.cells.filter((cell) => cleared.cells.includes(cell));
  const colourAt = (cell: number): Colour | null =>
    cleared.tiles[cleared.cells.indexOf(cell)].colour;
  const victims = taken.filter((cell) => blast.colour === null || colourAt(cell) === blast.colour);
  const stride = Math.ceil(victims.length / MOST_BOLTS) | 1;
  const jag = blast.kind === 'star' ? 0 : 0.22;
  const sprites = victims
    .filter((_, index) => index % stride === 0)
    .flatMap((cell) => [
      bolt(origin, centreOfCell(cell), lightOf(colourAt(cell)), jag, delay),
      glint(centreOfCell(cell), '#fff', 0.6, delay + 70),
    ]);
  if (blast.kind === 'rainbow') sprites.unshift(beams(origin, DEEP, delay));
  sprites.push(ring(origin, light, blast.colour === null ? 8 : 2, 520, delay));
  sprites.push(glint(origin, '#fff', blast.kind === 'star' ? 2.4 : 1.2, delay));
  return sprites;
}

function clearSprites(cleared: ClearedEvent, shardBudget: number): Sprite[] {
  const { cells, tiles, blasts } = cleared;
  if (blasts.length === 0) return [];
  const sprites = blasts.flatMap((blast, order) =>
    blastSprites(blast, cleared, Math.min(order, 3) * 45),
  );
  const count = Math.min(shardBudget, cells.length * SHARDS_PER_TILE);
  for (let index = 0; index < count; index++) {
    const place = Math.floor((index * cells.length) / count);
    const { colour } = tiles[place];
    const fill = colour !== null && index % 2 ? DEEP[colour] : lightOf(colour);
    sprites.push(shard(centreOfCell(cells[place]), fill, 1.5, 60));
  }
  return sprites;
}

/** `shardBudget` caps the particles, which are what a slow device feels. */
export function spritesFor(event: GameEvent, shardBudget: number): Sprite[] {
  switch (event.type) {
    case 'cleared':
      return clearSprites(event, shardBudget);
    case 'rewarded': {
      const centre = centreOfCell(event.cell);
      return [ring(centre, GOLD, 1.3, 480, 60), glint(centre, GOLD, 1, 0)];
    }
    case 'levelled':
      return Array.from({ length: Math.min(shardBudget, 42) }, (_, index) =>
        shard([1 + (index % 3) * 3, 5.5], LIGHT[index % LIGHT.length], 3, (index % 3) * 130),
      );
    default:
      return [];
  }
}
