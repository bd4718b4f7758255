/**
 * Writes a game's parts in letters and digits, which no chat app escapes, trims or reads as
 * formatting. Links last for good, so nothing here may change.
 */
import type { Move } from '../../engine/board';
import { DIGITS, packFields, unpackFields } from '../../engine/digits';
import { swapIndex, SWAPS } from '../../engine/moves';

const BASE = DIGITS.length;

/** Each swap in both directions, because the direction can decide where a special lands. */
const MOVES: readonly Move[] = SWAPS.flatMap((move) => [move, { from: move.to, to: move.from }]);

/** 224³ is just under 62⁴, so three moves fit in four digits. Two take three, and one takes two. */
const GROUP = 3;

export const packedLength = (moves: number): number => moves + Math.ceil(moves / GROUP);

function codeOf(move: Move): number {
  const index = swapIndex(move);
  if (index === undefined) throw new RangeError('A record holds only swaps of neighbours.');
  return 2 * index + (move.from < move.to ? 0 : 1);
}

export function packMoves(moves: readonly Move[]): string {
  let text = '';
  for (let first = 0; first < moves.length; first += GROUP) {
    const group = moves.slice(first, first + GROUP);
    const digits = packFields(group.map((move) => [codeOf(move), MOVES.length]));
    text += digits.padEnd(group.length + 1, DIGITS[0]);
  }
  return text;
}

/** A code that stands for no move comes back as null in its place, so that it can be named. */
export function unpackMoves(text: string): (Move | null)[] {
  const moves: (Move | null)[] = [];
  for (let first = 0; first < text.length; first += GROUP + 1) {
    const digits = text.slice(first, first + GROUP + 1);
    const { take } = unpackFields(digits);
    // The last move takes all that is left, so that too large a number shows.
    for (let left = digits.length - 1; left > 0; left--) {
      moves.push(MOVES[take(left > 1 ? MOVES.length : BASE ** digits.length)] ?? null);
    }
  }
  return moves;
}

/** Numbers are in base 31, highest digit first. The upper half of DIGITS says that more follows. */
const HALF = BASE / 2;

export function packNumbers(numbers: readonly number[]): string {
  const leading = (value: number): string =>
    value === 0 ? '' : leading(Math.floor(value / HALF)) + DIGITS[HALF + (value % HALF)];
  return numbers.map((value) => leading(Math.floor(value / HALF)) + DIGITS[value % HALF]).join('');
}

export function unpackNumbers(text: string): number[] {
  const numbers: number[] = [];
  let value = 0;
  for (const character of text) {
    const digit = DIGITS.indexOf(character);
    value = value * HALF + (digit % HALF);
    if (digit >= HALF) continue;
    numbers.push(value);
    value = 0;
  }
  return numbers;
}

/** Any text. `Z` and four hex digits stand for all but letters, digits and a hyphen inside a word. */
export function packText(text: string): string {
  return text.replace(
    /[^A-Ya-z0-9-]|-(?![A-Ya-z0-9])/g,
    (unit) => `Z${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function unpackText(text: string): string {
  return text.replace(/Z([0-9a-f]{4})/g, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
}
