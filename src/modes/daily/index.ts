import * as v from 'valibot';
import { localDay } from '../../engine/calendar';
import { fill, msg } from '../../engine/message';
import { parseDay } from '../../engine/parse-day';
import { defineMode } from '../../kit/define-mode';
import { SpoilerError } from '../../platform/links/link-errors';
import { oneField } from '../../platform/links/setups';
import { ACHIEVEMENTS } from './achievements';
import { SUN } from './emblem';
import { cachedMedalScores, importMedalScores, medalsSchema } from './medal-cache';
import { openPastDaily } from './open-past-daily';
import { dailyScoreOn, isDaily, progress } from './progress';
import { ask, name } from './replacing';
import { DAILY_MOVES, daily as rules } from './rules/mode';

export const daily = defineMode({
  id: 'daily',
  name: msg('Daily'),
  tagline: msg('One board for everyone'),
  help: fill(
    msg(
      'Score as much as you can in {moves, plural, one {# move} other {# moves}}. Everyone gets the same board each day, and only your first attempt counts. Score well to win a medal, and play every day to build a streak.',
    ),
    { moves: DAILY_MOVES },
  ),
  emblem: SUN,
  tab: 3,
  autoHints: false,
  isDated: true,
  load: async () => ({ rules, schemas: { state: v.null() } }),
  loadUi: () => import('./ui'),
  loadCards: () => import('./ui/cards'),
  setup: { ...oneField('date'), check: parseDay },
  open: async ({ setup: date }, opener) =>
    date === undefined ? null : openPastDaily(date, localDay(new Date()), opener),
  gameOfTheDay: {
    name: msg('Daily'),
    place: 1,
    isFinished: (profile, day) => dailyScoreOn(profile, day) !== null,
    dayOf: (saved) => (isDaily(saved) ? saved.game.seed : null),
    begunElsewhere: msg('The Daily of {date} has begun in another time zone.'),
    playToday: msg('Play today’s Daily'),
    route: () => ({ type: 'mode', mode: 'daily' }),
    datedRoute: (day) => ({ type: 'mode', mode: 'daily', setup: day }),
  },
  guardLink(day, { dailyScores }, today) {
    if (day < today || day in dailyScores) return;
    throw new SpoilerError('daily', day, today);
  },
  saves: {
    extraSlot: { id: 'lateDaily', name: msg('Past Daily') },
    cache: {
      name: 'medals',
      schema: medalsSchema,
      read: cachedMedalScores,
      add: importMedalScores,
    },
  },
  progress,
  achievements: ACHIEVEMENTS,
  replacing: { name, ask },
});
