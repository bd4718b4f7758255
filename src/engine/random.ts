import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { COLUMNS } from './board';

/** The state of a seeded generator, as plain data that can be saved. */
export type Stream = readonly number[];

/** Each use of chance has its own stream, so one never shifts the luck of another. */
export interface Streams {
  readonly columns: readonly Stream[];
  /** The first deal and every reshuffle. */
  readonly deal: Stream;
  readonly rewards: Stream;
  readonly battle: Stream;
}

/** A stream taken in hand for a few draws. Store `stream()` back in the game afterwards. */
export interface Dice {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  stream(): Stream;
}

export function openDice(stream: Stream): Dice {
  const generator = xoroshiro128plusFromState(stream);
  return {
    below: (limit) => uniformInt(generator, 0, limit - 1),
    stream: () => generator.getState(),
  };
}

export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  return items[dice.below(items.length)];
}

export function shuffled<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const result = items.slice();
  for (let last = result.length - 1; last > 0; last--) {
    const other = dice.below(last + 1);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** A 32-bit hash in which every bit of the text moves about half the bits of the result. */
export function hashText(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  hash = Math.imul(hash, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** Near seeds give near first draws, so the whole state is hashed from the name and the seed. */
export function seedStream(seed: string, name: string): Stream {
  // Keyboards differ in how they encode an accent, and seeds that look alike must play alike.
  const text = `${name}:${seed}`.normalize();
  // One bit is forced, because an all-zero state would never leave zero.
  return [hashText(text, 1) | 1, hashText(text, 2), hashText(text, 3), hashText(text, 4)];
}

export function seedStreams(seed: string): Streams {
  return {
    columns: COLUMNS.map((_, column) => seedStream(seed, `column ${column}`)),
    deal: seedStream(seed, 'deal'),
    rewards: seedStream(seed, 'rewards'),
    battle: seedStream(seed, 'battle'),
  };
}
