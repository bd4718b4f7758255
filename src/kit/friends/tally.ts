import { cleanName } from '../../platform/links/name';
import { firstResults, type ChallengeResults } from '../../platform/profile/challenges';

export interface Tally {
  /** Empty for all the friends who gave none. */
  readonly name: string;
  readonly won: number;
  readonly lost: number;
  readonly tied: number;
}

/** "ann" is Ann, however her keyboard made the letters. */
const keyOf = (name: string): string => cleanName(name).normalize().toLowerCase();

/** One for each name, as it was last spelt. The friend who was met last comes first. */
export function talliesOf(results: ChallengeResults): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const { name, score, theirScore } of firstResults(results).values()) {
    const key = keyOf(name);
    const { won = 0, lost = 0, tied = 0 } = tallies.get(key) ?? {};
    tallies.delete(key);
    tallies.set(key, {
      name: cleanName(name),
      won: won + Number(score > theirScore),
      lost: lost + Number(score < theirScore),
      tied: tied + Number(score === theirScore),
    });
  }
  return [...tallies.values()].reverse();
}

export const tallyWith = (results: ChallengeResults, name: string): Tally | undefined =>
  talliesOf(results).find((tally) => keyOf(tally.name) === keyOf(name));
