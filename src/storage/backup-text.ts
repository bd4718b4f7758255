/** From the bytes of a file that an editor may have touched to a JSON value, and back. */
import { decoderFor } from '../rules/decoder';
import { InputError } from '../rules/input-error';

const MEGABYTE = 1_000_000;
export const LARGEST_BACKUP = 20 * MEGABYTE;
export const LARGEST_IN_WORDS = `${LARGEST_BACKUP / MEGABYTE} MB`;

export const NOT_A_BACKUP = 'This file is not a GemMatch backup.';

function endsOpen(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
  }
  return depth > 0;
}

function whyNotJson(text: string): string {
  if (text === '') return 'This file is empty.';
  if (!text.startsWith('{')) return `${NOT_A_BACKUP} It is not JSON.`;
  if (endsOpen(text)) return 'This file is cut short. Copy it again, or export a new one.';
  return 'This file is no longer valid JSON. An edit may have broken it.';
}

export async function readJson(file: Blob): Promise<unknown> {
  if (file.size > LARGEST_BACKUP) {
    const size = Math.ceil((file.size / MEGABYTE) * 10) / 10;
    throw new InputError(
      `This file is too large: ${size} MB. A backup is at most ${LARGEST_IN_WORDS}.`,
    );
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = decoderFor(bytes).decode(bytes).trim();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError(whyNotJson(text));
  }
  // What could not be decoded may have been part of a seed.
  if (!text.includes('\ufffd')) return json;
  throw new InputError(`${NOT_A_BACKUP} It is not text in UTF-8 or UTF-16.`);
}

/** ASCII only, so that no editor's choice of encoding can change a seed. */
export function printJson(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape)}\n`;
}
