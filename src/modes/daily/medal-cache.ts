/**
 * Each day's medal scores. They follow from the date alone, so they are in no save, but years of
 * them take minutes to work out, so a backup carries them.
 */
import * as v from 'valibot';
import { isDay, type Day } from '../../engine/calendar';
import { day as daySchema, type Schema } from '../../platform/storage/field-schemas';
import type { MedalScores } from './medals';

export type MedalsByDay = Partial<Record<Day, MedalScores>>;

const KEY = 'gemmatch:medals';

const score = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const scoresSchema = v.pipe(
  v.object({ bronze: score, silver: score, gold: score }),
  v.check(({ bronze, silver, gold }) => bronze <= silver && silver <= gold),
);

export const medalsSchema: Schema<MedalsByDay> = v.record(daySchema, scoresSchema);

/** Only the sound ones, so whatever this gives passes `medalsSchema`. */
export function cachedMedalScores(): MedalsByDay {
  try {
    const stored: object = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return Object.fromEntries(
      Object.entries(stored).filter(([day, scores]) => isDay(day) && v.is(scoresSchema, scores)),
    );
  } catch {
    return {};
  }
}

function store(medals: MedalsByDay): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(medals));
  } catch {
    // Storage is full or forbidden, so they are worked out again on the next visit.
  }
}

export const cacheMedalScores = (day: Day, scores: MedalScores): void =>
  store({ ...cachedMedalScores(), [day]: scores });

/** A file may have been edited, so the days that are known here stay as they are. */
export const importMedalScores = (medals: MedalsByDay): void =>
  store({ ...medals, ...cachedMedalScores() });
