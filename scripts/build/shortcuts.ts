/** What a long press on the installed app's icon offers: each mode that has a tab, with Today first. */
import '../../src/app/modes';
import { allDefinitions } from '../../src/kit/define-mode';
import { t } from '../../src/platform/language/t';

const saved = allDefinitions().filter(
  ({ tab, sharedTab, isDated }) => (tab || sharedTab) && !isDated,
);

const modes = saved
  .toSorted((a, b) => (a.shortcut ?? saved.length) - (b.shortcut ?? saved.length))
  .map(({ id, name, listPage }) => ({ name: t(name), url: `./#/${listPage ?? id}` }));

export const SHORTCUTS = [{ name: t('Today'), url: './#/today' }, ...modes];
