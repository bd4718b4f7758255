/** What display lettering needs to know of a word, in any script. */

/** A letter with its accents, or a whole word of a script whose letters join. */
const PIECE = /[\p{scx=Arabic}\p{scx=Devanagari}]+|\P{M}\p{M}*/gu;
const SQUARE = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u;

/** The pieces that can each take a colour of their own, and still be drawn as one word. */
export const lettersOf = (word: string): string[] => word.match(PIECE) ?? [];

function widthOfLetter(letter: string): number {
  if (/[\p{M}\p{Cf}]/u.test(letter)) return 0;
  if (SQUARE.test(letter)) return 2;
  return /[\p{Lu}\p{scx=Cyrillic}]/u.test(letter) ? 1.3 : 1;
}

/** Roughly, in small Latin letters. Measuring would force a layout in the middle of a cascade. */
export const widthOf = (word: string): number =>
  [...word].reduce((sum, letter) => sum + widthOfLetter(letter), 0);
