import { msg } from '../../engine/message';
import { defineMode } from '../../kit/define-mode';
import { download } from '../../platform/download';
import { oneField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
import { PICKAXE } from './emblem';
import { levelIn, progress } from './progress';

export const expedition = defineMode({
  id: 'expedition',
  name: msg('Expedition'),
  tagline: msg('Fifty levels in five caves'),
  help:
    'Meet a level’s goals before its moves run out. A win opens the next two levels, and the ' +
    'score gives up to three stars. There are no lives: try as often as you like.',
  emblem: PICKAXE,
  tab: 1,
  shortcut: 2,
  listPage: 'expedition',
  listName: msg('Map'),
  load: () => download(import('./logic')),
  loadUi: () => import('./ui'),
  setup: oneField('level'),
  progress,
  statistics: {
    omission: 'Best combos leave out Expedition levels, whose few colours make combos cheap.',
    uncountedCombos: 'the Expedition',
  },
  achievements: ACHIEVEMENTS,
  replacing: {
    name: ({ game }) => `attempt at level ${levelIn(game)?.level}`,
    loss: 'that attempt ends, and earns no stars',
  },
});
