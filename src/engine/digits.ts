/**
 * Packs a list of small numbers into one large one, and writes that in letters and digits. Each
 * number takes only the room that its limit needs. Links last for good, so nothing here may change.
 */
export const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(DIGITS.length);

/** A whole number from 0 up to, but not including, its limit. */
export type Field = readonly [value: number, limit: number];

/** The first field is the lowest part of the number, and the lowest digit is written first. */
export function packFields(fields: readonly Field[]): string {
  let whole = fields.reduceRight((sum, [value, limit]) => {
    if (value < 0 || value >= limit) throw new RangeError(`${value} is not below ${limit}.`);
    return sum * BigInt(limit) + BigInt(value);
  }, 0n);
  let text = '';
  for (; whole > 0n; whole /= BASE) text += DIGITS[Number(whole % BASE)];
  return text;
}

export interface FieldReader {
  /** The next field, given the limit that it was packed with. */
  take(limit: number): number;
  isEmpty(): boolean;
}

export function unpackFields(text: string): FieldReader {
  let whole = [...text].reduceRight((sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
  return {
    take(limit) {
      const value = Number(whole % BigInt(limit));
      whole /= BigInt(limit);
      return value;
    },
    isEmpty: () => whole === 0n,
  };
}
