import * as v from 'valibot';
import { localDay } from '../../engine/calendar';
import { msg } from '../../engine/message';
import { parseDay } from '../../engine/parse-day';
import { defineMode } from '../../kit/define-mode';
import { SpoilerError } from '../../platform/links/link-errors';
import { oneField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
import { SUN } from './emblem';
import { cachedMedalScores, importMedalScores, medalsSchema } from './medal-cache';
import { openPastDaily } from './open-past-daily';
import { progress } from './progress';
import { ask, name } from './replacing';
import { daily as rules } from './rules/mode';
import { currentStreak, longestStreak } from './streak';

export const daily = defineMode({
  id: 'daily',
  name: msg('Daily'),
  tagline: msg('One board for everyone'),
  help:
    'Thirty moves on the same board for everyone, and your first attempt counts. Bronze, silver ' +
    'and gold are the scores that beat 40%, 75% and 95% of 300 bot games on that board. Any past ' +
    'day opens from the calendar: it keeps its own medal, but mends no streak.',
  emblem: SUN,
  tab: 3,
  shortcut: 1,
  autoHints: false,
  isDated: true,
  load: async () => ({ rules, schemas: { state: v.null() } }),
  loadUi: () => import('./ui'),
  setup: { ...oneField('date'), check: parseDay },
  open: async ({ setup: date }, opener) =>
    date === undefined ? null : openPastDaily(date, localDay(new Date()), opener),
  gameOfTheDay: { name: 'Daily', route: () => ({ type: 'mode', mode: 'daily' }) },
  guardLink(day, { dailyScores }, today) {
    if (day < today || day in dailyScores) return;
    throw new SpoilerError('daily', day, today);
  },
  saves: {
    extraSlot: { id: 'lateDaily', name: 'Past Daily', noun: 'past Daily' },
    cache: {
      name: 'medals',
      schema: medalsSchema,
      read: cachedMedalScores,
      add: importMedalScores,
    },
  },
  progress,
  statistics: {
    figures: ({ dailyScores }, today) => [
      ['Streak', currentStreak(dailyScores, today)],
      ['Longest streak', longestStreak(dailyScores)],
    ],
  },
  achievements: ACHIEVEMENTS,
  replacing: { name, ask },
});
