/** Says what each language lacks. That is no failure, since the game shows it in English. */
import { ENGLISH, LANGUAGES } from '../../src/platform/language/languages.ts';
import { readPo, untranslated } from './catalogue.ts';
import { PARTS } from './parts.ts';

/** Of each language. Its catalogues have the rest. */
const MOST_SHOWN = 20;

for (const language of LANGUAGES.filter((each) => each !== ENGLISH)) {
  const parts = PARTS.map(({ name }) =>
    untranslated(readPo(ENGLISH, name), readPo(language, name), language.code),
  );
  const missing = (await Promise.all(parts)).flat();
  console.log(
    `${language.code}: ${missing.length ? `${missing.length} untranslated` : 'complete'}`,
  );
  for (const message of missing.slice(0, MOST_SHOWN)) console.log(`  ${message}`);
}
