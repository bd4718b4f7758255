/** The text of every link: written so that it travels well, and read whatever was done to it. */

export type Fields = ReadonlyMap<string, string>;

export function joinFields(fields: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(fields)
    .flatMap(([name, value]) =>
      value === undefined ? [] : [`${name}=${encodeURIComponent(value).replaceAll('%2F', '/')}`],
    )
    .join('&');
}

/** Chat apps leave a link's last punctuation out of it, so that is written as an escape. */
export function printHash(path: string, query: string): string {
  const escape = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
  return `#/${path}${query && `?${query.replace(/[!-/:-@[-`{-~]$/, escape)}`}`;
}

/** As a browser reads a value, in which a percent sign that starts no escape is itself. */
const decodedOnce = (text: string): string =>
  new URLSearchParams(`value=${text.replaceAll('&', '%26')}`).get('value') ?? '';

/** Mail breaks long lines, and HTML escapes the ampersand. */
const unwrapped = (text: string): string =>
  text.replace(/[\r\n]/g, '').replace(/&(?:amp;|#38;)+/g, '&');

/** Undoes every layer of escapes. Our own values hold no percent sign, so none is lost. */
export function repaired(text: string): string {
  const oneLayer = unwrapped(text)
    .replace(/%(?:25)*0[ad]/gi, '')
    .replace(/%(?:25)+(?=[0-9a-f]{2})/gi, '%');
  // Web mail adds a soft hyphen or a space of no width where a long word may wrap.
  return unwrapped(decodedOnce(oneLayer).replace(/[\u00ad\u200b]/g, ''));
}

/** The first value under a name stands, so parameters added after ours change nothing. */
export function readFields(query: string): Fields {
  const fields = new Map<string, string>();
  for (const part of repaired(query).split(/[&?#]/)) {
    const [, name, value = ''] = /^([A-Za-z]+)(?:=(.*)|[^=]*)$/s.exec(part) ?? [];
    if (name !== undefined && !fields.has(name)) fields.set(name, value);
  }
  return fields;
}

/** Packed text ends with its last letter or digit, whatever follows it. */
export const packedPart = (value: string): string => /^(?:-?[A-Za-z0-9])*/.exec(value)?.[0] ?? '';

/**
 * A name, number or date without the sentence that it stood in. What only starts like one, as
 * `1.5` and `13/3/2026` do, stays whole, to be refused in its own words.
 */
export function withoutSentence(value: string): string {
  const text = value.replaceAll('+', ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(text)) return '';
  const word = packedPart(text);
  const goesOn = /^(?:[./_=:,][A-Za-z0-9]|\s+\d|\p{Script=Latin})/u.test(text.slice(word.length));
  return word === '' || goesOn ? text : word;
}

/** These are added behind a second question mark by tools that overlook the hash. */
const TRACKING = '[?#](?:utm_\\w+|\\w*clid|igshid|ref|si)=';

/**
 * Takes out a value that a person may have typed, in which any character may be meant. Its own `=`
 * shows how often the link was escaped on its way, and only those layers are undone.
 */
export function takeTyped(name: string, hash: string): { value?: string; rest: string } {
  const field = new RegExp(`(?<=[?&]|%(?:25)*3[Ff])${name}=(.*?)(?=&|${TRACKING}|$)`, 's');
  for (let text = unwrapped(hash); ;) {
    const found = field.exec(text);
    if (found) return { value: decodedOnce(found[1]), rest: text.replace(field, '') };
    const peeled = unwrapped(text.replace(/%[0-7][0-9a-f]/gi, decodeURIComponent));
    if (peeled === text) return { rest: hash };
    text = peeled;
  }
}
