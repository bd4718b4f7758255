import { getCatalogs } from '@lingui/cli/api';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { describe, expect, it } from 'vitest';
import { compileCatalogue, readCatalogue, untranslated } from '../../../scripts/messages/catalogue';
import { findMessages } from '../../../scripts/messages/find';
import { linguiConfig } from '../../../scripts/messages/lingui';
import { noteOn } from '../../../scripts/messages/notes';
import { PARTS } from '../../../scripts/messages/parts';
import { disguised, TEST_LANGUAGES } from '../../../scripts/messages/test-languages';
import FILE_NOTES from '../../../src/locales/notes.json';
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

  it('leaves out what is empty, fuzzy or obsolete', async () => {
    expect(await compileCatalogue(po, GERMAN)).toEqual({ [generateMessageId('Hint')]: ['Tipp'] });
  });

  it('has its gaps listed, with a message that is newer than the file', async () => {
    const english = ['Hint', 'Undo', 'Menu', 'Map'].map((id) => `msgid "${id}"\nmsgstr "${id}"`);
    expect(await untranslated(english.join('\n\n'), po, 'de')).toEqual(['Undo', 'Menu', 'Map']);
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

describe('notes for translators', () => {
  it('say where a message stands, what its file is for and what a placeholder holds', () => {
    const file = 'src/modes/battle/ui/run/map/A.svelte';
    const code = `<h2><button aria-label={t('Spend {pool}')}>{t('Go')}</button></h2>`;
    expect(findMessages(file, code).map((found) => noteOn(file, found))).toEqual([
      'Read aloud. On Battle’s map of rooms, or read aloud there. {pool} is Ember, Spark or Tide.',
      'A button. On Battle’s map of rooms, or read aloud there.',
    ]);
  });

  it.each(catalogues)('or a context, come with each short message of $name', async (part) => {
    const wordsIn = (message) => message.replace(/\{[^{}]*\}/g, '').match(/\p{L}+/gu) ?? [];
    const bare = Object.values(await part.read(ENGLISH.code)).filter(
      ({ message, context, comments }) =>
        wordsIn(message).length <= 3 && !context && comments.length === 0,
    );
    expect(englishOf(bare)).toEqual([]);
  });

  it('are all for files that exist', () => {
    const files = catalogues.flatMap(({ sourcePaths }) => sourcePaths);
    const isUsed = (path) => files.some((file) => file.includes(`src/${path}`));
    expect(Object.keys(FILE_NOTES).filter((path) => !isUsed(path))).toEqual([]);
  });
});

it('makes the long test language about 40% longer than the English', async () => {
  const [longer] = TEST_LANGUAGES;
  const english = englishOf(await catalogues[0].read(ENGLISH.code))
    .filter((message) => !message.includes('{'))
    .join(' ');
  expect(disguised(english, longer).length / english.length).toBeCloseTo(1.4, 1);
  expect(disguised('<b>Hint</b> a1', longer)).toBe('<b>Ĥíííñţ</b> a1');
});
