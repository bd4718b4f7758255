/**
 * Each day's medal scores, kept because they take a moment to work out. They follow from the date
 * alone, so they are in no save and no backup, and losing them costs only that moment.
 */
import { MEDALS, type MedalScores } from '../progress/medals';
import type { Day } from '../rules/calendar';
import { peek } from './format';

const KEY = 'gemmatch:medals';

const isSound = (entry: [Day, unknown]): entry is [Day, MedalScores] =>
  MEDALS.every((medal) => Number.isInteger(peek(entry[1], medal)));

export function cachedMedalScores(): Partial<Record<Day, MedalScores>> {
  try {
    const stored: object = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return Object.fromEntries(Object.entries(stored).filter(isSound));
  } catch {
    return {};
  }
}

export function cacheMedalScores(day: Day, scores: MedalScores): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...cachedMedalScores(), [day]: scores }));
  } catch {
    // Storage is full or forbidden, so they are worked out again on the next visit.
  }
}
