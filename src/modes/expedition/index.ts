import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { oneField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
import { levelIn, progress } from './progress';

export const expedition = defineMode({
  id: 'expedition',
  name: 'Expedition',
  tagline: 'Fifty levels in five caves',
  listPage: 'expedition',
  load: () => download(import('./logic')),
  setup: oneField('level'),
  progress,
  achievements: ACHIEVEMENTS,
  replacing: {
    name: ({ game }) => `attempt at level ${levelIn(game)?.level}`,
    loss: 'that attempt ends, and earns no stars',
  },
});
