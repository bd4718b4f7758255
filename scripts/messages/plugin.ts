import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { ENGLISH, LANGUAGES, type Language } from '../../src/platform/language/languages.ts';
import { readCatalogue } from './catalogue.ts';
import { findMessages, mayHaveMessages } from './find.ts';
import { LATER_FOLDERS, PARTS } from './parts.ts';
import { TEST_LANGUAGES } from './test-languages.ts';

const NAME = 'virtual:catalogues';

/** The messages of such a file would stay in English until their own part was fetched. */
function straysIn(bundle: Rolldown.OutputBundle): string[] {
  const chunks = new Set(
    Object.values(bundle).filter(
      (file) => file.type === 'chunk' && file.isEntry,
    ) as Rolldown.OutputChunk[],
  );
  for (const { imports } of chunks) {
    for (const name of imports) chunks.add(bundle[name] as Rolldown.OutputChunk);
  }
  return (
    [...chunks]
      .flatMap(({ moduleIds }) => moduleIds.map((id) => normalizePath(relative('.', id))))
      .filter(
        (file) =>
          mayHaveMessages(file) && LATER_FOLDERS.some((folder) => file.startsWith(`${folder}/`)),
      )
      // A definition may count its mode's content, whose names only that mode's screens show.
      .filter((file) => !file.includes('/content/'))
      .filter((file) => findMessages(file, readFileSync(file, 'utf8')).length > 0)
  );
}

/** Lists the languages for the game, each with the addresses of its catalogues, and serves those. */
export function catalogues(): Plugin {
  let languages = LANGUAGES;
  let isBuild = false;

  async function addressOf(
    context: Rolldown.PluginContext,
    language: Language,
    part: string,
  ): Promise<string> {
    if (!isBuild) return `/@catalogues/${language.code}/${part}`;
    const source = JSON.stringify(await readCatalogue(language, part));
    const hash = createHash('sha256').update(source).digest('base64url').slice(0, 8);
    // The service worker knows a catalogue's language by its folder.
    const fileName = `assets/locales/${language.code}/${part}-${hash}.json`;
    context.emitFile({ type: 'asset', fileName, source });
    return `./${fileName}`;
  }

  return {
    name: 'gemmatch:catalogues',
    configResolved({ mode, command }) {
      if (mode !== 'production') languages = [...LANGUAGES, ...TEST_LANGUAGES];
      isBuild = command === 'build';
    },
    resolveId: (id) => (id === NAME ? `\0${NAME}` : null),
    async load(id) {
      if (id !== `\0${NAME}`) return null;
      const listed = [];
      for (const language of languages) {
        const catalogues: Record<string, string> = {};
        // The English is in the code.
        for (const { name } of language === ENGLISH ? [] : PARTS) {
          catalogues[name] = await addressOf(this, language, name);
        }
        listed.push({ ...language, catalogues });
      }
      return `export default ${JSON.stringify(listed)};`;
    },
    configureServer({ middlewares }) {
      middlewares.use('/@catalogues', ({ url = '' }, response, next) => {
        const [, code, part] = url.split('/');
        const language = languages.find((each) => each.code === code);
        if (!language || !PARTS.some(({ name }) => name === part)) return next();
        readCatalogue(language, part).then(
          (messages) => response.end(JSON.stringify(messages)),
          next,
        );
      });
    },
    generateBundle(_, bundle) {
      const strays = straysIn(bundle);
      if (strays.length > 0) {
        this.error(`The first screen imports messages of a later part: ${strays.join(', ')}`);
      }
    },
  };
}
