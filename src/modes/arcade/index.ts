/** Four ways to play on a plain board. They come with the page, since Classic is the first screen. */
import * as v from 'valibot';
import { msg } from '../../engine/message';
import type { Mode } from '../../engine/mode';
import { GEM_STONES } from '../../kit/art/tile-stones';
import { defineMode } from '../../kit/define-mode';
import { t } from '../../platform/language/t';
import { oneField, readBoard } from '../../platform/links/setups';
import type { ModeLogic } from '../../platform/mode-definition';
import { count, type Schema } from '../../platform/storage/field-schemas';
import { CLASSIC_ACHIEVEMENTS, TIMED_ACHIEVEMENTS, ZEN_ACHIEVEMENTS } from './achievements';
import { DIAMOND, HOURGLASS, LOTUS } from './emblems';
import { TIMED_PROBLEMS } from './problems';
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
  help: msg(
    'Score as much as you can, at your own pace. The game ends when there is no possible swap left. At level 1, the new gems are picked to keep you from getting stuck.',
  ),
  emblem: DIAMOND,
  sharedTab: msg('Arcade'),
  statistics: { figures: ({ bests }) => [[t('Most moves'), bests['moves:classic'] ?? 0]] },
  load: logic(classicRules, v.null()),
  achievements: CLASSIC_ACHIEVEMENTS,
});

export const zen = defineMode({
  id: 'zen',
  name: msg('Zen'),
  tagline: msg('Endless and calm, with undo'),
  help: msg(
    'There is no clock, and you cannot lose. If no swap is possible, the board is shuffled. Undo as many moves as you like, and press Finish when you have had enough.',
  ),
  emblem: LOTUS,
  sharedTab: msg('Arcade'),
  statistics: { figures: ({ bests }) => [[t('Most moves'), bests['moves:zen'] ?? 0]] },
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
  help: msg(
    'Score as much as you can in two minutes, which start when you press a gem. Making a special gem or a combo of 3 or more wins extra time, though less as the game goes on. The clock stops while gems move, but every move takes at least a second.',
  ),
  emblem: HOURGLASS,
  sharedTab: msg('Arcade'),
  statistics: {
    figures: ({ totals }) => [
      [t('Extra seconds won'), Math.floor((totals.millisecondsAdded ?? 0) / 1000)],
    ],
  },
  autoHints: false,
  load: logic(timedRules, v.object({ remaining: count })),
  loadCards: () => import('./ui/timed-cards'),
  problems: TIMED_PROBLEMS,
  achievements: TIMED_ACHIEVEMENTS,
});

export const practice = defineMode({
  id: 'practice',
  name: msg('Practice'),
  tagline: msg('Try things out, with undo'),
  help: msg(
    'Try things out, and undo any move. A practice game is not saved, and does not count in your statistics or achievements.',
  ),
  emblem: [GEM_STONES[5]],
  statistics: {
    omission: msg('Practice does not count, nor does a level or depth that is still locked.'),
  },
  isSaved: false,
  canUndo: true,
  load: logic(practiceRules, v.null()),
  setup: oneField('board', (hash) => readBoard(hash, false)),
});
