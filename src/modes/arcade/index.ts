/** Four ways to play on a plain board. They come with the page, since Classic is the first screen. */
import * as v from 'valibot';
import { msg } from '../../engine/message';
import type { Mode } from '../../engine/mode';
import { MOST_REDRAWS } from '../../engine/refill';
import { GEM_STONES } from '../../kit/art/tile-stones';
import { defineMode } from '../../kit/define-mode';
import { oneField, readBoard } from '../../platform/links/setups';
import type { ModeLogic, Schema } from '../../platform/mode-definition';
import { count } from '../../platform/storage/schemas';
import { CLASSIC_ACHIEVEMENTS, TIMED_ACHIEVEMENTS, ZEN_ACHIEVEMENTS } from './achievements';
import { DIAMOND, HOURGLASS, LOTUS } from './emblems';
import { classic as classicRules } from './rules/classic';
import { practice as practiceRules } from './rules/practice';
import { timed as timedRules } from './rules/timed';
import { zen as zenRules } from './rules/zen';

const logic = (rules: Mode, state: Schema<unknown>) => async (): Promise<ModeLogic> => ({
  rules,
  schemas: { state },
});

export const classic = defineMode({
  id: 'classic',
  name: msg('Classic'),
  tagline: msg('Play until no move is left'),
  help:
    'The game ends when the board has no move. So that it cannot end too soon, at level 1 a ' +
    `refill that would leave no move is drawn again, up to ${MOST_REDRAWS} times.`,
  emblem: DIAMOND,
  sharedTab: msg('Arcade'),
  statistics: { figures: ({ bests }) => [['Most moves', bests['moves:classic'] ?? 0]] },
  load: logic(classicRules, v.null()),
  achievements: CLASSIC_ACHIEVEMENTS,
});

export const zen = defineMode({
  id: 'zen',
  name: msg('Zen'),
  tagline: msg('Endless and calm, with undo'),
  help: 'No end and no clock. A stuck board is shuffled. Undo freely, and finish when you like.',
  emblem: LOTUS,
  sharedTab: msg('Arcade'),
  statistics: { figures: ({ bests }) => [['Most moves', bests['moves:zen'] ?? 0]] },
  canUndo: true,
  isEndless: true,
  mood: 'calm',
  load: logic(zenRules, v.object({ finished: v.boolean() })),
  achievements: ZEN_ACHIEVEMENTS,
});

export const timed = defineMode({
  id: 'timed',
  name: msg('Timed'),
  tagline: msg('Two minutes on the clock'),
  help:
    'Two minutes. Specials and combos of 3 or more add seconds, fewer as the game goes on. ' +
    'The clock stops while gems move, and each move costs at least a second.',
  emblem: HOURGLASS,
  sharedTab: msg('Arcade'),
  statistics: {
    figures: ({ totals }) => [['Seconds won', Math.floor((totals.millisecondsAdded ?? 0) / 1000)]],
  },
  autoHints: false,
  load: logic(timedRules, v.object({ remaining: count })),
  achievements: TIMED_ACHIEVEMENTS,
});

export const practice = defineMode({
  id: 'practice',
  name: msg('Practice'),
  tagline: msg('Any position, with undo'),
  help: 'Any position, with undo. It earns nothing and touches no save.',
  emblem: [GEM_STONES[5]],
  statistics: {
    omission: 'Practice, and a level or depth that is not open yet, count for nothing.',
  },
  isSaved: false,
  canUndo: true,
  load: logic(practiceRules, v.null()),
  setup: oneField('board', (hash) => readBoard(hash, false)),
});
