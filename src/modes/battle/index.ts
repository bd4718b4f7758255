import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { t } from '../../platform/language/t';
import { sumOf } from '../../platform/profile/profile';
import { ACHIEVEMENTS } from './achievements';
import { setupFields } from './address';
import { SWORD } from './emblem';
import { SETUP_PROBLEMS } from './problem-words';
import { progress } from './progress';
import { results } from './results';
import { RULES_VERSION } from './rules/version';

export const battle = defineMode({
  id: 'battle',
  name: msg('Battle'),
  tagline: msg('Match gems to fight monsters'),
  help: msg(
    'Fight monsters in turns. Match gems to collect mana, and spend it on abilities, which are stronger when cast in the right order. To win a run, get through three acts and beat the boss at the end of each.',
  ),
  emblem: SWORD,
  tab: 4,
  shortcut: 2,
  rulesVersion: RULES_VERSION,
  needsSetup: true,
  isScored: false,
  // Here a combo is a sequence of abilities.
  cascade: 'chain',
  flashNote: msg('In Battle, ability combos and heavy hits flash too.'),
  load: () => download(import('./logic')),
  loadUi: () => import('./ui'),
  loadCards: () => import('./ui/cards'),
  setup: setupFields,
  problems: SETUP_PROBLEMS,
  results,
  progress,
  statistics: {
    figures: (profile) => [
      [t('Runs won'), sumOf(profile, 'wins')],
      [t('Fights won'), profile.totals.fightsWon ?? 0],
    ],
  },
  achievements: ACHIEVEMENTS,
  replacing: {
    ask: () => ({
      text: t(
        'Your Battle run is still in progress. If you replace it, you give up that run for good.',
      ),
    }),
  },
});
