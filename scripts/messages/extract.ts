/** Brings every catalogue up to date with the code. */
import { getCatalogs } from '@lingui/cli/api';
import { linguiConfig } from './lingui.ts';

for (const catalogue of await getCatalogs(linguiConfig)) {
  const made = await catalogue.make({
    locale: linguiConfig.locales,
    clean: true,
    overwrite: true,
    orderBy: 'origin',
  });
  if (!made) throw new Error(`The messages of ${catalogue.path} could not be read.`);
}
