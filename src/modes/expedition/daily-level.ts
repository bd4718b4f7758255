/** The parts of the Expedition's definition that make one of its levels a game of the day. */
import type { ModeRoute, SavedGame } from '../../../machines/app-context';
import type { Day } from '../../engine/calendar';
import { msg } from '../../engine/message';
import type { GameOfTheDay, Question } from '../../kit/define-mode';
import { isLastChance } from '../../kit/streak';
import { formatLongDay } from '../../platform/language/dates';
import { joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { readField } from '../../platform/links/setups';
import type { SetupFields } from '../../platform/mode-definition';
import type { Profile } from '../../platform/profile/profile';
import { starsOnDay } from './progress';
import type { LevelSource } from './rules/level';
import { dateIn, setupOfDay } from './rules/setup';

/** It has a slot of its own, so that it and an attempt from the map never replace each other. */
export const DAILY_SLOT = { id: 'dailyLevel', name: msg('Daily Level') };

export const numberOrDate: SetupFields = {
  read(hash) {
    const date = readField(hash, 'date');
    return readField(hash, 'level') ?? (date === undefined ? undefined : setupOfDay(date));
  },
  print(setup): Record<string, string> {
    const date = dateIn(setup);
    return date === undefined ? { level: setup } : { date };
  },
};

const route = (day: Day): ModeRoute => ({
  type: 'mode',
  mode: 'expedition',
  setup: setupOfDay(day),
});

const dayOf = ({ game }: SavedGame): Day | null => (game.state as LevelSource).day ?? null;

export const dailyLevel: GameOfTheDay = {
  name: DAILY_SLOT.name,
  place: 3,
  slot: DAILY_SLOT.id,
  isFinished: (profile, day) => starsOnDay(profile, day) > 0,
  isLost: ({ dailyLevels }, day) => dailyLevels[day] === 0,
  dayOf,
  begunElsewhere: msg('The Daily Level of {date} has begun in another time zone.'),
  playToday: msg('Play today’s Daily Level'),
  route,
  datedRoute: route,
};

/** Null for a level from the map. */
export function nameOfDaily(saved: SavedGame): string | null {
  const day = dayOf(saved);
  return day && t('Daily Level of {date}', { date: formatLongDay(day) });
}

/** Null for a level from the map. */
export function askOfDaily(saved: SavedGame, profile: Profile, today: Day): Question | null {
  const day = dayOf(saved);
  if (!day) return null;
  return {
    text: joinSentences([
      t(
        'Your attempt at the Daily Level of {date} is still in progress. If you replace it, that attempt ends and earns no stars.',
        { date: formatLongDay(day) },
      ),
      isLastChance(profile, saved.origin, day, today) &&
        t('If you win it, that day counts for your streak. A new attempt would not count.'),
    ]),
  };
}
