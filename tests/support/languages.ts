import { compileMessage } from '@lingui/message-utils/compileMessage';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import { onTestFinished, vi } from 'vitest';
import { activate } from '../../src/platform/language/language';

/** What the build makes of some translations, given by their English or by `English|context`. */
export const catalogueOf = (translations) =>
  Object.fromEntries(
    Object.entries(translations).map(([english, translation]) => [
      generateMessageId(...english.split('|')),
      compileMessage(translation),
    ]),
  );

/** Puts the page in a language that has just these translations. */
export const translate = (language, translations) => activate(language, catalogueOf(translations));

/** Gives the browser these languages, until the test ends. */
export function browseIn(...tags) {
  const languages = vi.spyOn(navigator, 'languages', 'get').mockReturnValue(tags);
  onTestFinished(() => languages.mockRestore());
}
