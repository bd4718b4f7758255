/** Undoes what chat apps, mail and link shorteners do to a link. */
import { InputError } from '../rules/input-error';

export type Fields = ReadonlyMap<string, string>;

/** Our own text never holds a percent sign, so every layer of escapes is someone else's. */
const unescaped = (text: string): string =>
  text
    .replace(/%(?:25)*([0-7][0-9a-f])/gi, (_, hex: string) =>
      String.fromCharCode(parseInt(hex, 16)),
    )
    .replace(/&(?:amp;)+/g, '&')
    .replace(/[\r\n]/g, '');

/** The query of a whole link, wherever it stands in the text. */
export function queryOf(link: string): string {
  const text = unescaped(link);
  const route = /#\/(?:replay|challenge)\b\/?\??/.exec(text);
  if (route) return text.slice(route.index + route[0].length);
  throw new InputError('This is not a link to a shared game: it has no #/replay or #/challenge.');
}

/**
 * A value ends with its last letter or digit, which drops trailing punctuation. The first value
 * under a name stands, so parameters added after ours change nothing.
 */
export function readFields(query: string): Fields {
  const fields = new Map<string, string>();
  for (const part of unescaped(query).split(/[&?#]/)) {
    const [, name, value] = /^(\w+)=((?:-?[A-Za-z0-9])*)/.exec(part) ?? [];
    if (name !== undefined && !fields.has(name)) fields.set(name, value);
  }
  return fields;
}
