import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { sumOf } from '../../platform/profile/profile';
import { ACHIEVEMENTS } from './achievements';
import { setupFields } from './address';
import { SWORD } from './emblem';
import { progress } from './progress';
import { results } from './results';
import { RULES_VERSION } from './rules/setup';

export const battle = defineMode({
  id: 'battle',
  name: msg('Battle'),
  tagline: msg('Three acts, won by combos'),
  help:
    'Gems give mana for abilities, and abilities cast in the right order hit harder. ' +
    'A run crosses three acts, each with a boss.',
  emblem: SWORD,
  tab: 4,
  shortcut: 3,
  rulesVersion: RULES_VERSION,
  needsSetup: true,
  isScored: false,
  // Here a combo is a sequence of abilities.
  cascade: 'chain',
  flashesOn: 'Battle’s ability combos',
  load: () => download(import('./logic')),
  loadUi: () => import('./ui'),
  setup: setupFields,
  results,
  progress,
  statistics: {
    figures: (profile) => [
      ['Runs won', sumOf(profile, 'wins')],
      ['Fights won', profile.totals.fightsWon ?? 0],
    ],
  },
  achievements: ACHIEVEMENTS,
  replacing: { name: () => 'Battle run', loss: 'the run is given up' },
});
