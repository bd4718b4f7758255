/** Four ways to play on a plain board. They come with the page, since Classic is the first screen. */
import * as v from 'valibot';
import type { Mode } from '../../engine/mode';
import { defineMode } from '../../kit/define-mode';
import { oneField, readBoard } from '../../platform/links/setups';
import type { ModeLogic, Schema } from '../../platform/mode-definition';
import { count } from '../../platform/storage/schemas';
import { CLASSIC_ACHIEVEMENTS, TIMED_ACHIEVEMENTS, ZEN_ACHIEVEMENTS } from './achievements';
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
  name: 'Classic',
  tagline: 'Play until no move is left',
  load: logic(classicRules, v.null()),
  achievements: CLASSIC_ACHIEVEMENTS,
});

export const zen = defineMode({
  id: 'zen',
  name: 'Zen',
  tagline: 'Endless and calm, with undo',
  canUndo: true,
  isEndless: true,
  mood: 'calm',
  load: logic(zenRules, v.object({ finished: v.boolean() })),
  achievements: ZEN_ACHIEVEMENTS,
});

export const timed = defineMode({
  id: 'timed',
  name: 'Timed',
  tagline: 'Two minutes on the clock',
  autoHints: false,
  load: logic(timedRules, v.object({ remaining: count })),
  achievements: TIMED_ACHIEVEMENTS,
});

export const practice = defineMode({
  id: 'practice',
  name: 'Practice',
  tagline: 'Any position, with undo',
  isSaved: false,
  canUndo: true,
  load: logic(practiceRules, v.null()),
  setup: oneField('board', (hash) => readBoard(hash, false)),
});
