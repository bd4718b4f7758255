/** A player's name is any text, so this makes it safe to show, on one line and at a bounded size. */

export const LONGEST_NAME = 24;
/** For the name of a level or a puzzle. */
export const LONGEST_TITLE = 40;

/** In UTF-16 units. The longest emoji has 15, and only a tower of accents has more. */
const LONGEST_CHARACTER = 16;

/** These reorder the text around them, or are half of a character. */
const UNWANTED = /[\p{Bidi_Control}\p{Cs}]/gu;
const SPACES = /[\s\p{Cc}]+/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u;

/** As a person counts them. Firefox before 125 cannot tell, and counts each part of an emoji. */
export function charactersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Empty if nothing of it would show. */
export function cleanName(text: string, longest = LONGEST_NAME): string {
  const start = text.trim().slice(0, 2 * longest * LONGEST_CHARACTER);
  const line = start.replace(UNWANTED, '').replace(SPACES, ' ').trim();
  const name = charactersOf(line)
    .slice(0, longest)
    .map((character) => character.slice(0, LONGEST_CHARACTER).replace(UNWANTED, ''))
    .join('');
  return VISIBLE.test(name) ? name.trim() : '';
}
