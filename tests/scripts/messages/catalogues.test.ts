import { getCatalogs } from '@lingui/cli/api';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { describe, expect, it } from 'vitest';
import { compileCatalogue, readCatalogue } from '../../../scripts/messages/catalogue';
import { findMessages } from '../../../scripts/messages/find';
import { linguiConfig } from '../../../scripts/messages/lingui';
import { PARTS } from '../../../scripts/messages/parts';
import { disguised, TEST_LANGUAGES } from '../../../scripts/messages/test-languages';
import { ENGLISH, LANGUAGES } from '../../../src/platform/language/languages';

const GERMAN = { code: 'de', name: 'Deutsch', dir: 'ltr' };
const catalogues = await getCatalogs(linguiConfig);
const englishOf = (entries) => Object.values(entries).map(({ message }) => message);

it.each(catalogues)('lists every message of $name (if not, run npm run messages)', async (part) => {
  const [inCode, inFile] = await Promise.all([part.collect(), part.read(ENGLISH.code)]);
  expect(englishOf(inFile).toSorted()).toEqual(englishOf(inCode).toSorted());
  expect(Object.keys(inFile).toSorted()).toEqual(Object.keys(inCode).toSorted());
});

it('gives each file to one part, so that no part is fetched before it is needed', () => {
  const files = catalogues.flatMap(({ sourcePaths }) => sourcePaths);
  expect(new Set(files).size).toBe(files.length);
});

it.each(LANGUAGES)('has no faulty message in $name', async (language) => {
  for (const { name } of PARTS) await expect(readCatalogue(language, name)).resolves.toBeDefined();
});

describe('a catalogue', () => {
  it('leaves out what is empty, fuzzy or obsolete', async () => {
    const po = `
      msgid "Hint"
      msgstr "Tipp"

      msgid "Undo"
      msgstr ""

      #, fuzzy
      msgid "Menu"
      msgstr "Speisekarte"

      #~ msgid "Gone"
      #~ msgstr "Weg"`;
    expect(await compileCatalogue(po, GERMAN)).toEqual({ [generateMessageId('Hint')]: ['Tipp'] });
  });

  it('is refused if a translation is faulty, and says which', async () => {
    await expect(compileCatalogue('msgid "Play {mode}"\nmsgstr "Spielen"', GERMAN)).rejects.toThrow(
      'In a catalogue of de:\n"Play {mode}": {mode} is missing.',
    );
  });
});

it('finds the messages in a component’s script and in its markup', () => {
  const code = `<script lang="ts">const a: unknown = msg('Rest', 'At a camp');</script>
    <p title="… {t('Hint')}">{t(a)} {t('{n, number} left', { n: 1 })}</p>`;
  const found = findMessages('A.svelte', code).map(({ start, end }) => code.slice(start, end));
  expect(found.toSorted()).toEqual(["'Hint'", "'Rest', 'At a camp'", "'{n, number} left'"]);
});

it('makes the long test language about 40% longer than the English', async () => {
  const [longer] = TEST_LANGUAGES;
  const english = englishOf(await catalogues[0].read(ENGLISH.code))
    .filter((message) => !message.includes('{'))
    .join(' ');
  expect(disguised(english, longer).length / english.length).toBeCloseTo(1.4, 1);
  expect(disguised('<b>Hint</b> a1', longer)).toBe('<b>Ĥíííñţ</b> a1');
});
