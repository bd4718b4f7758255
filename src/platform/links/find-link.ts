/** Finds the link in pasted text, which may be a whole message, with its lines broken anywhere. */
import type { Route } from '../../../machines/app-context';
import { InputError } from '../../engine/input-error';
import { FIXED_SEED, parseSeed } from '../../engine/notation';
import { loadRules, modeOf } from '../modes';
import { repaired } from './fields';
import { parseQuery } from './parse';
import { parseRoute, sharedQueryIn } from './routes';

const HASH_START = /(?:#|%(?:25)*23)(?:\/|%(?:25)*2F)/i;

const CLOSERS: Readonly<Record<string, string>> = {
  '(': ')',
  '[': ']',
  '<': '>',
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
  '«': '»',
};

/** Throws InputError if a part of the link is missing or malformed. It plays and solves nothing. */
async function checkForm(route: Route): Promise<void> {
  if (route.type === 'unknown') {
    throw new InputError({ type: 'noSuchPage', text: route.address });
  }
  const query = sharedQueryIn(route);
  if (query !== null) parseQuery(query);
  if (route.type !== 'mode') return;

  const { mode, seed = FIXED_SEED, setup } = route;
  parseSeed(seed);
  if (setup === undefined) return;
  const check = modeOf(mode).setup?.check;
  await (check ? check(setup) : (await loadRules(mode)).start(seed, setup));
}

/** The hash in a word. A bracket or quote that opened before it closes after it, seed or not. */
function hashIn(word: string): string | null {
  const start = word.search(HASH_START);
  if (start < 0) return null;
  const opener = [...word.slice(0, start)].findLast((mark) => mark in CLOSERS);
  const end = opener ? word.lastIndexOf(CLOSERS[opener]) : -1;
  return word.slice(start, end > start ? end : undefined);
}

/**
 * Each hash that a word broken over these lines may hold, longest first, and none that leaves out
 * a parameter. Some values would swallow the start of a sentence, so such a reading comes last.
 */
function readingsOf(lines: readonly string[], wordsFollow: boolean): string[] {
  const upTo = (end: number): string => lines.slice(0, end + 1).join('');
  function swallowsProse(end: number): boolean {
    const isWord = /^(?:[A-Za-z][a-z'’]{2,}\W*$|[^!-~])/.test(lines[end]);
    const startsSentence = wordsFollow && end === lines.length - 1 && /^\w+$/.test(lines[end]);
    return (
      (isWord || startsSentence) && /(?:(?:seed|end|class)=[^&]*|\d)$/.test(repaired(upTo(end - 1)))
    );
  }
  const least = lines.findLastIndex((line) => /=|%(?:25)*3D/i.test(line));
  const ends = [...lines.keys()].filter((end) => end >= least).reverse();
  return [...ends.filter((end) => !swallowsProse(end)), ...ends.filter(swallowsProse)].flatMap(
    (end) => hashIn(upTo(end)) ?? [],
  );
}

function* hashesIn(text: string): Generator<string> {
  // A reply in mail starts each quoted line with ">".
  const lines = text.split(/\r\n?|\n/).map((line) => line.replace(/^[>\s]+/, '').trimEnd());
  for (const paragraph of lines.join('\n').split(/\n(?=\n|https?:)/)) {
    const words = paragraph.split(/[^\S\n]+/);
    for (const [index, word] of words.entries()) {
      yield* readingsOf(word.split('\n'), index < words.length - 1);
    }
  }
}

/** The first sound link, whatever site it names. Rejects with an InputError that names the cause. */
export async function findLink(text: string): Promise<Route> {
  let fault: InputError | undefined;
  for (const hash of hashesIn(text)) {
    const route = parseRoute(hash);
    try {
      await checkForm(route);
      return route;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault ??= error;
    }
  }
  throw fault ?? new InputError({ type: 'noLink' });
}
