import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError, quote, quoteWhole } from '../engine/input-error';
import { FIXED_SEED } from '../engine/notation';
import { UsageError } from '../platform/cli/usage-error';
import { complaintAbout } from './complaint';
import { explainMove, type Explanation } from './explain';
import { readLines } from './lines';

const SHAPE = 'Each line is one object, such as {"board": "…", "move": "c3-d3"}.';

function parseObject(line: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    throw new UsageError(`${quote(line)} is not JSON. ${SHAPE}`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { ...value };
  throw new UsageError(`${quote(line)} is not a JSON object. ${SHAPE}`);
}

function textOf(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new UsageError(`"${name}" ${value === undefined ? 'is missing' : 'must be text'}.`);
}

function seedOf(value: unknown): string {
  // Any other number has several spellings, and each of them is a different seed.
  const seed = textOf('seed', Number.isSafeInteger(value) ? String(value) : (value ?? FIXED_SEED));
  if (!seed.includes('\uFFFD')) return seed;
  throw new UsageError('"seed" has a character that could not be read. Save the input as UTF-8.');
}

/** Other fields are let through, so a line can carry a name or a note. */
export function traceLine(line: string): Explanation {
  const fields = parseObject(line);
  // A misspelt seed would be passed over, and the refills would be wrong with no sign of it.
  const misspelt = Object.keys(fields).find((key) => key !== 'seed' && /^\s*seed\s*$/i.test(key));
  if (misspelt) throw new UsageError(`${quote(misspelt)} must be written "seed".`);
  const { board, move, seed } = fields;
  return explainMove(textOf('board', board), textOf('move', move), seedOf(seed));
}

function openInput(file = '-'): AsyncIterable<Uint8Array> {
  if (file === '-') return process.stdin;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) return createReadStream(file);
  throw new UsageError(`${quoteWhole(file)} ${stats ? 'is a folder' : 'does not exist'}.`);
}

export async function trace(args: string[]): Promise<void> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length > 1) throw new UsageError('trace reads one file, or standard input.');

  let number = 0;
  for await (const text of readLines(openInput(positionals[0]))) {
    number++;
    // This also drops the byte-order marks that joining files leaves in the middle.
    const line = text.trim();
    if (line === '') continue;
    let answer: Explanation | { error: string };
    try {
      answer = traceLine(line);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof UsageError)) throw error;
      answer = { error: `Line ${number}: ${complaintAbout(error)}` };
      process.exitCode = 1;
    }
    if (!process.stdout.write(`${JSON.stringify(answer)}\n`)) await once(process.stdout, 'drain');
  }
}
