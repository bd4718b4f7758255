/** What the Expedition's wins have earned and opened. The map's part is in the profile's bests. */
import type { Day } from '../../engine/calendar';
import type { Game } from '../../engine/game';
import type { Played } from '../../engine/journal';
import { msg } from '../../engine/message';
import { sumOf } from '../../engine/sum';
import type { ModeProgress } from '../../platform/mode-definition';
import { totalsFor } from '../../platform/profile/earnings';
import { EMPTY_PROFILE, type Profile } from '../../platform/profile/profile';
import { starsFor, type NumberedState } from './rules/level';

/** 0 until the level is won. */
export const starsOn = ({ bests }: Profile, level: number): number => bests[`stars:${level}`] ?? 0;

export const totalStars = ({ bests }: Profile): number =>
  sumOf(Object.entries(bests), ([name, stars = 0]) => (name.startsWith('stars:') ? stars : 0));

/** The stars that the map has shown. Those from an earlier release have no note, and are not news. */
export const mappedOn = (profile: Profile, level: number): number =>
  profile.bests[`mapped:${level}`] ?? starsOn(profile, level);

/** The best winning score. */
export const bestOn = ({ bests }: Profile, level: number): number => bests[`level:${level}`] ?? 0;

/** A win opens the next two, so that no level is a wall. */
export function isLevelOpen(profile: Profile, level: number): boolean {
  return level === 1 || starsOn(profile, level - 1) + starsOn(profile, level - 2) > 0;
}

/** 0 until that day's Daily Level is won. */
export const starsOnDay = ({ dailyLevels }: Profile, day: Day): number => dailyLevels[day] ?? 0;

function bestsOfWin(profile: Profile, { state, score }: Game): Profile['bests'] {
  const { level, stars } = state as NumberedState;
  return {
    [`stars:${level}`]: starsFor(score, stars),
    [`level:${level}`]: score,
    [`mapped:${level}`]: mappedOn(profile, level),
  };
}

/** A Daily Level's result goes on the calendar, and never on the map. */
function resultOf({ game, late }: Played, profile: Profile): Partial<Profile> {
  const { day, stars } = game.state as NumberedState;
  const isWon = game.outcome === 'victory';
  if (!day) return isWon ? { bests: bestsOfWin(profile, game) } : {};
  return {
    dailyLevels: { [day]: isWon ? starsFor(game.score, stars) : 0 },
    streakDays: isWon && !late ? { [day]: 1 } : {},
  };
}

export const progress: ModeProgress = {
  counts(profile, { state }) {
    const { level, day } = state as NumberedState;
    return !!day || isLevelOpen(profile, level);
  },
  // A level has so few colours that its chains would cheapen every record, so it sets none.
  earn: (played, _, profile) => ({
    ...EMPTY_PROFILE,
    totals: { ...totalsFor(played.events), ...(played.ends && { 'games:expedition': 1 }) },
    ...(played.game.outcome && resultOf(played, profile)),
  }),
  headline: [msg('Expedition stars'), totalStars],
};
