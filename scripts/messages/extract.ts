/** Brings every catalogue up to date with the code, and says how much of each is untranslated. */
import { getCatalogs } from '@lingui/cli/api';
import { linguiConfig } from './lingui.ts';

const rows = [];
for (const catalogue of await getCatalogs(linguiConfig)) {
  const made = await catalogue.make({
    locale: linguiConfig.locales,
    clean: true,
    overwrite: true,
    orderBy: 'origin',
  });
  if (!made) throw new Error(`The messages of ${catalogue.path} could not be read.`);
  for (const [language, entries] of Object.entries(made)) {
    const messages = Object.values(entries);
    const untranslated = messages.filter(({ translation }) => !translation).length;
    rows.push({ language, part: catalogue.name, messages: messages.length, untranslated });
  }
}
console.table(rows);
