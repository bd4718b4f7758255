/** Bytes to text, for the files that people hand in: backups, and the input of `trace`. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/** Enough to tell UTF-16, marked or not. All else is read as UTF-8. */
export const BOM_LENGTH = 2;

/** JSON opens with an ASCII character, so with no mark its zero byte gives the order of UTF-16. */
const BY_PLACE_OF_ZERO = ['utf-16be', 'utf-16le'];

export function decoderFor(start: Uint8Array): TextDecoder {
  const unmarked = BY_PLACE_OF_ZERO[start.indexOf(0)];
  return new TextDecoder(getBOMEncoding(start) ?? unmarked ?? 'utf-8');
}
