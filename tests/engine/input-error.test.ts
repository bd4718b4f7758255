import { expect, it } from 'vitest';
import { messageOf, quote, quoteWhole } from '../../src/engine/input-error';

it('quotes any text as printable JSON that reads back the same', () => {
  const text = String.fromCharCode(...Array(0xa0).keys()) + '\u061c\u200f\u202a\u2069\u2028\ud83d';
  expect(quoteWhole(text)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(quoteWhole(text))).toBe(text);
});

it.each(['Zoë', 'e\u0301', '👩‍👧 🇳🇿', 'שלום', 'می‌خواهم'])('quotes %s as typed', (text) => {
  expect(quote(text)).toBe(`"${text}"`);
});

it('shortens a long quote without cutting a character in half', () => {
  expect(quote(`a${'💎'.repeat(30)}`)).toBe(`"a${'💎'.repeat(23)}…"`);
});

it("makes one harmless line of someone else's message", () => {
  expect(messageOf(new Error('No \u202efile.\r\n  Try again.'))).toBe('No \\u202efile. Try again.');
});
