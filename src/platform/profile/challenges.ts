/** How the challenges between the player and their friends ended. */
import * as v from 'valibot';
import type { Day } from '../../engine/calendar';
import type { Rival } from '../../engine/journal';
import { count, type Schema } from '../storage/field-schemas';

export const KEPT_CHALLENGES = 2000;

export interface ChallengeResult {
  /** Empty if the friend gave none. */
  readonly name: string;
  readonly score: number;
  readonly theirScore: number;
}

/** By `DAY:ID`, so that the keys sort by age. Two devices may hold one id under different days. */
export type ChallengeResults = Readonly<Record<string, ChallengeResult>>;

export const challengesSchema: Schema<ChallengeResults> = v.record(
  v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d:\w+$/)),
  v.object({ name: v.string(), score: count, theirScore: count }),
);

const printed = ({ name, score, theirScore }: ChallengeResult): string =>
  JSON.stringify([score, theirScore, name]);

/** Within a day there is no telling which came first, so any fixed order will do. */
const either = (a: ChallengeResult | undefined, b: ChallengeResult): ChallengeResult =>
  a && printed(a) <= printed(b) ? a : b;

export function combineChallenges(a: ChallengeResults, b: ChallengeResults): ChallengeResults {
  if (Object.keys(b).length === 0) return a;
  const keys = Object.keys({ ...a, ...b }).sort();
  return Object.fromEntries(
    keys.slice(-KEPT_CHALLENGES).map((key) => [key, either(a[key], b[key] ?? a[key])]),
  );
}

/** The result that counts for each challenge by its id, oldest first. */
export function firstResults(results: ChallengeResults): Map<string, ChallengeResult> {
  const first = new Map<string, ChallengeResult>();
  for (const key of Object.keys(results).sort()) {
    const [, id] = key.split(':');
    if (!first.has(id)) first.set(id, results[key]);
  }
  return first;
}

export const firstResultOf = (results: ChallengeResults, id: string): ChallengeResult | undefined =>
  firstResults(results).get(id);

/** What a score against these rivals adds to `known`. */
export function newResults(
  known: ChallengeResults,
  rivals: readonly Rival[],
  score: number,
  today: Day,
): ChallengeResults {
  return Object.fromEntries(
    rivals
      .filter(({ id, uncounted }) => !uncounted && !firstResultOf(known, id))
      .map((rival) => [
        `${today}:${rival.id}`,
        { name: rival.name, score, theirScore: rival.score },
      ]),
  );
}
