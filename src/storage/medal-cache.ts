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

export function cachedMedalScores(): Map<Day, MedalScores> {
  try {
    const stored: object = JSON.parse(localStorage.getItem(KEY) ?? '{}');
    return new Map(Object.entries(stored).filter(isSound));
  } catch {
    return new Map();
  }
}

export function cacheMedalScores(day: Day, scores: MedalScores): void {
  try {
    const all = cachedMedalScores().set(day, scores);
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(all)));
  } catch {
    // Storage is full or forbidden, so they are worked out again on the next visit.
  }
}
