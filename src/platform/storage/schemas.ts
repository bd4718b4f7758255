/** What is stored besides the games: the records that all tabs share, and unsaved changes. */
import * as v from 'valibot';
import { isDay } from '../../engine/calendar';
import type { ModeId, Outcome } from '../../engine/game';
import { findMode } from '../modes';
import { challengesSchema } from '../profile/challenges';
import type { PastGame } from '../profile/past-games';
import type { ByDay, DatedResults, Profile } from '../profile/profile';
import { reviewsSchema } from '../profile/reviews';
import { DEFAULT_SETTINGS, HINT_WAITS, MOTION_SPEEDS, type Settings } from '../profile/settings';
import { draftChangesSchema, draftsSchema, type Drafts } from './drafts';
import { anyId, count, day, numberWhere, type Schema } from './field-schemas';
import { allSlots, type Slot } from './slots';

const volume = numberWhere((value) => value >= 0 && value <= 100);
const scores = v.record(v.string(), v.array(v.object({ score: count, day })));

const slot = v.pipe(
  v.string(),
  v.check((name) => allSlots().includes(name)),
);

/** Far more than a lifetime of play, and few enough that a damaged count cannot hang the page. */
export const chunkCount = numberWhere((value) => v.is(count, value) && value <= 1_000_000);

/** A value that is nested thousands deep is valid JSON, but cannot be stored. */
function isShallow(value: unknown, levels = 16): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((inner) => isShallow(inner, levels - 1));
}

const byDay = v.record(day, count);

const DATED_RESULTS = {
  dailyScores: byDay,
  lateScores: v.optional(byDay, {}),
  dailyPuzzles: v.optional(byDay, {}),
  dailyLevels: v.optional(byDay, {}),
  streakDays: v.optional(byDay, {}),
  challenges: v.optional(challengesSchema, {}),
  reviews: v.optional(reviewsSchema, {}),
};

/** Format 1 kept two kinds of daily result among the bests, each under a name with its date. */
function moveDatedBests(profile: Profile): Profile {
  const bests = new Map(Object.entries(profile.bests));
  function take(prefix: string): ByDay {
    const days: Record<string, number> = {};
    for (const [name, best = 0] of bests) {
      if (!name.startsWith(prefix) || !isDay(name.slice(prefix.length))) continue;
      days[name.slice(prefix.length)] = best;
      bests.delete(name);
    }
    return days;
  }
  const lateScores = { ...take('late:'), ...profile.lateScores };
  const marks = take('puzzle:date=');
  const dailyPuzzles = { ...marks, ...profile.dailyPuzzles };
  // It did not store when a puzzle was solved, so each is taken to have been solved on its day.
  const solved = Object.fromEntries(Object.keys(marks).map((date) => [date, 1]));
  const streakDays = { ...solved, ...profile.streakDays };
  return { ...profile, bests: Object.fromEntries(bests), lateScores, dailyPuzzles, streakDays };
}

const storedProfile: Schema<Profile> = v.object({
  topTen: scores,
  recent: scores,
  bestChain: count,
  ...DATED_RESULTS,
  totals: v.record(v.string(), count),
  bests: v.record(v.string(), count),
  unlocked: v.record(v.string(), day),
});

export const profileSchema: Schema<Profile> = v.pipe(storedProfile, v.transform(moveDatedBests));

/** Each has its default and unknown ones are kept, so a setting added later needs no new format. */
export const settingsSchema: Schema<Settings> = v.objectWithRest(
  {
    muted: v.optional(v.boolean(), DEFAULT_SETTINGS.muted),
    musicVolume: v.optional(volume, DEFAULT_SETTINGS.musicVolume),
    effectsVolume: v.optional(volume, DEFAULT_SETTINGS.effectsVolume),
    speed: v.optional(v.picklist(MOTION_SPEEDS), DEFAULT_SETTINGS.speed),
    shake: v.optional(v.boolean(), DEFAULT_SETTINGS.shake),
    flash: v.optional(v.boolean(), DEFAULT_SETTINGS.flash),
    hint: v.optional(v.picklist(HINT_WAITS), DEFAULT_SETTINGS.hint),
    vibration: v.optional(v.boolean(), DEFAULT_SETTINGS.vibration),
    coordinates: v.optional(v.boolean(), DEFAULT_SETTINGS.coordinates),
    // Any code passes, so that a later release's language is kept.
    language: v.optional(v.string()),
    name: v.optional(v.string()),
    mark: v.optional(v.string()),
    seen: v.optional(v.array(v.string()), []),
  },
  v.custom(isShallow),
);

const pastGame: Schema<PastGame> = v.object({
  id: v.string(),
  day,
  rules: count,
  mode: anyId<ModeId>(),
  seed: v.string(),
  score: count,
  moves: count,
  outcome: v.nullable(anyId<Outcome>()),
  ranked: v.boolean(),
  isChallenge: v.boolean(),
  run: v.optional(v.record(v.string(), v.union([v.string(), count]))),
});

export const pastGameSchema: Schema<PastGame> = v.pipe(
  pastGame,
  v.check(
    ({ mode, run }) => !run || v.is(findMode(mode)?.results?.summarySchema ?? v.unknown(), run),
  ),
);

/** Enough of a save to find its log. */
export const logSchema = v.looseObject({
  id: v.string(),
  chunks: chunkCount,
  tail: v.array(v.unknown()),
});

/** The records that all tabs share. */
export interface SharedRecords {
  /** Its daily results are empty, unless format 1 wrote it. */
  readonly profile: Profile;
  readonly dailyResults: DatedResults;
  readonly settings: Settings;
  readonly lastSlot: Slot | null;
  readonly pastGames: readonly PastGame[];
  /** Saves by their setup, oldest first. Each is checked when it is opened. */
  readonly parkedPuzzles: Readonly<Record<string, unknown>>;
  readonly drafts: Drafts;
}

export const SHARED_SCHEMAS: { [Name in keyof SharedRecords]: Schema<SharedRecords[Name]> } = {
  profile: profileSchema,
  dailyResults: v.object(DATED_RESULTS),
  settings: settingsSchema,
  lastSlot: v.nullable(slot),
  pastGames: v.array(pastGameSchema),
  parkedPuzzles: v.record(v.string(), v.unknown()),
  drafts: draftsSchema,
};

const pastGameRecords = v.array(v.object({ entry: pastGameSchema, save: v.nullable(logSchema) }));

/** Only those that were changed, with no defaults filled in. */
const someSettings = v.custom((settings) => v.is(settingsSchema, settings));

/**
 * A change that a page left in localStorage. Released versions write and read these names, such as
 * `basis`, `gain` and `listings`, so never rename one. The save is checked in full when it is opened.
 */
export const changeSchema = v.variant('type', [
  v.object({
    type: v.literal('save'),
    slot,
    basis: v.looseObject({ type: v.string() }),
    revision: v.string(),
    save: logSchema,
    chunks: v.record(v.string(), v.unknown()),
    gain: v.nullable(profileSchema),
    listings: v.optional(pastGameRecords),
    parking: v.optional(v.record(v.string(), v.nullable(logSchema))),
    dropsSecond: v.optional(v.boolean()),
  }),
  v.object({ type: v.picklist(['gain', 'profile', 'merge']), profile: profileSchema }),
  v.object({ type: v.literal('settings'), settings: someSettings }),
  v.object({ type: v.literal('forgetLessons') }),
  v.object({ type: v.literal('lastSlot'), slot }),
  v.object({
    type: v.literal('pastGames'),
    listings: pastGameRecords,
    merge: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('parkedPuzzles'),
    saves: v.record(v.string(), logSchema),
    merge: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal('drafts'),
    drafts: draftChangesSchema,
    replace: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('discard'), keys: v.array(v.string()) }),
  v.object({ type: v.literal('fill'), records: v.record(v.string(), v.unknown()) }),
]);
