/** Decodes and parses a backup file, which an editor may have changed, and prints one. */
import { decoderFor } from '../../engine/decoder';
import { InputError } from '../../engine/input-error';
import type { ReadProblem } from './read-problem';

const MEGABYTE = 1_000_000;
/** A larger file, such as a video chosen by mistake, is read only if it begins as a backup does. */
export const LARGEST_UNKNOWN_FILE = 20 * MEGABYTE;
const HEAD_BYTES = 1000;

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

function whyNotJson(text: string): ReadProblem {
  if (text === '') return { type: 'fileEmpty' };
  if (!text.startsWith('{')) return { type: 'notABackup' };
  return { type: endsOpen(text) ? 'fileCutShort' : 'fileBroken' };
}

async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return decoderFor(bytes).decode(bytes).trim();
}

const beginsAsBackup = async (file: Blob): Promise<boolean> =>
  /^\{\s*"app"\s*:\s*"gemmatch"/.test(await textOf(file.slice(0, HEAD_BYTES)));

export async function readJson(file: Blob): Promise<unknown> {
  if (file.size > LARGEST_UNKNOWN_FILE && !(await beginsAsBackup(file))) {
    const megabytes = Math.ceil((file.size / MEGABYTE) * 10) / 10;
    throw new InputError({ type: 'fileTooLarge', megabytes });
  }
  const text = await textOf(file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError(whyNotJson(text));
  }
  // What could not be decoded may have been part of a seed.
  if (!text.includes('\ufffd')) return json;
  throw new InputError({ type: 'fileNotUnicode' });
}

/** ASCII only, so that no editor's choice of encoding can change a seed. */
export function printJson(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape)}\n`;
}
