/** Keeps a seed or a name from changing the order of the sentence that it stands in. */
import { currentLanguage } from './language';

const FIRST_STRONG_ISOLATE = '\u2068';
const END_OF_ISOLATE = '\u2069';
const RIGHT_TO_LEFT_MARK = '\u200f';

/** Unicode's blocks of right-to-left scripts, and the controls of direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\p{Bidi_Control}]/u;

/** Left alone, text that closes an isolate too many or too few would break out of its own. */
function balanced(text: string): string {
  let open = 0;
  const inside = text.replace(/[\u2066-\u2069]/g, (control) => {
    if (control === END_OF_ISOLATE && open === 0) return '';
    open += control === END_OF_ISOLATE ? -1 : 1;
    return control;
  });
  // The end of a paragraph closes them all.
  return inside.replace(/[\u0085\u2029]/g, ' ') + END_OF_ISOLATE.repeat(open);
}

/** Where everything runs left to right there is nothing to reorder, and the text stays as it is. */
export function isolate(text: string): string {
  if (currentLanguage().dir === 'ltr' && !RIGHT_TO_LEFT.test(text)) return text;
  return FIRST_STRONG_ISOLATE + balanced(text) + END_OF_ISOLATE;
}

/**
 * Text takes its direction from its first letter outside an isolate. "{kind}: {name}" has none, and
 * would run left to right inside another message, or when it is pasted into a chat.
 */
export function keepDirection(text: string): string {
  const isInDoubt = currentLanguage().dir === 'rtl' && /^[^\p{L}\u2068]*\u2068/u.test(text);
  return isInDoubt ? RIGHT_TO_LEFT_MARK + text : text;
}
