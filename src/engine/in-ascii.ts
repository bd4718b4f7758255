/** What the keyboards of the world write when a player means the notation's letters and digits. */

/** The zeros of the Arabic, Persian and Devanagari digits. The other nine follow each. */
const ZEROS = ['٠', '۰', '०'];

const STANDS_FOR = new Map([
  ...ZEROS.flatMap((zero) =>
    [...'0123456789'].map(
      (digit) => [String.fromCharCode(zero.charCodeAt(0) + Number(digit)), digit] as const,
    ),
  ),
  // A Japanese input method turns a vowel into kana at once, and Cyrillic has letters that look like ours.
  ...Object.entries({
    a: 'あアаА',
    c: 'сС',
    e: 'えエеЕ',
    '-': 'ー',
    ',': '、،',
    '.': '。',
  }).flatMap(([plain, others]) => [...others].map((other) => [other, plain] as const)),
]);

/** Normalising narrows full-width characters, and parts the three dots that a phone has joined. */
export const inAscii = (text: string): string =>
  [...text.normalize('NFKC').replace(/\p{Bidi_Control}/gu, '')]
    .map((character) => STANDS_FOR.get(character) ?? character)
    .join('');
