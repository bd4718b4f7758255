import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { ACHIEVEMENTS } from './achievements';
import { setupFields } from './address';
import { progress } from './progress';
import { results } from './results';
import { RULES_VERSION } from './rules/setup';

export const battle = defineMode({
  id: 'battle',
  name: 'Battle',
  tagline: 'Three acts, won by combos',
  rulesVersion: RULES_VERSION,
  needsSetup: true,
  isScored: false,
  mood: 'driving',
  // Here a combo is a sequence of abilities.
  cascade: 'Chain',
  load: () => download(import('./logic')),
  setup: setupFields,
  results,
  progress,
  achievements: ACHIEVEMENTS,
  replacing: { name: () => 'Battle run', loss: 'the run is given up' },
});
