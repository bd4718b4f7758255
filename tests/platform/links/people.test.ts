import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLink } from '../../../src/platform/links/find-link';
import { printLink, printQuery } from '../../../src/platform/links/link';
import { charactersOf, cleanName } from '../../../src/platform/links/name';
import { verifySharedGame } from '../../../src/platform/links/open';
import { parseQuery } from '../../../src/platform/links/parse';
import { readPeople } from '../../../src/platform/links/people';
import { sharedQueryIn } from '../../../src/platform/links/routes';
import { playedGame } from './games';

const { record, scores } = await playedGame('classic', 'named', { moves: 5 });
const anyText = fc.string({ unit: 'binary', maxLength: 60, size: 'max' });
const FAMILY = '👨‍👩‍👧‍👦';

describe('a name', () => {
  it.each(['Ann', '李小龍', 'نور', 'می‌خواهم', '<b>{x}</b>', '__proto__', 'A&b=%41#?', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'])(
    'may be %s',
    (name) => expect(cleanName(name)).toBe(name),
  );

  it.each([
    [' Ann \r\n\tLee\u2028', 'Ann Lee'],
    ['\u202eAnn\u2066', 'Ann'],
    ['Ann\ud83d', 'Ann'],
    ['  \u200b\u3164 ', ''],
    ['x'.repeat(100_000), 'x'.repeat(24)],
    [FAMILY.repeat(25), FAMILY.repeat(24)],
    ['a' + '\u0301'.repeat(500), 'a' + '\u0301'.repeat(15)],
  ])('is one short line that shows: case %#', (typed, name) => {
    expect(cleanName(typed)).toBe(name);
  });

  it('is never more than 24 characters', () => {
    fc.assert(fc.property(anyText, (text) => charactersOf(cleanName(text)).length <= 24));
  });
});

describe('a link with people in it', () => {
  const people = {
    sender: { name: 'Bo & “Zoë” 🎉.', mark: 'b0' },
    reply: { name: '-Ann #1 100%', mark: 'a0', score: 1200, counts: false },
  };
  const query = printQuery(record, people);
  const link = `https://example.org/${printLink('challenge', record, people)}`;

  it.each([
    link,
    `Look (${link}).`,
    encodeURIComponent(link),
    link.replaceAll('&', '&amp;'),
    link.replace(/.{60}/g, '$&\n'),
  ])('survives a chat app: %s', async (text) => {
    expect(readPeople(sharedQueryIn(await findLink(text)))).toEqual(people);
  });

  it('is the same game to a reader that knows nothing of names', () => {
    expect(parseQuery(query)).toEqual(parseQuery(printQuery(record)));
  });

  it('shows a cut anywhere', () => {
    for (let end = 0; end < query.length; end++) {
      expect(() => parseQuery(query.slice(0, end))).toThrow();
    }
  });

  it('opens its game whatever has become of a name', async () => {
    const damage = fc.oneof(anyText, fc.constantFrom('Z00', 'Zd83d', '%', 'x'.repeat(50_000)));
    await fc.assert(
      fc.asyncProperty(damage, async (text) => {
        const field = text.replace(/[&?#]/g, '');
        const shared = await verifySharedGame(`from=${field}&to=${field}&${printQuery(record)}`);
        expect(shared).toMatchObject({ scores });
      }),
      { numRuns: 30 },
    );
  });

  it.each(['', 'x', '-1', '9'.repeat(20)])('is a plain challenge if it answers "%s"', (beat) => {
    expect(readPeople(`beat=${beat}&${query}`).reply).toBeUndefined();
  });
});
