/** How the challenges between the player and their friends ended. */
import * as v from 'valibot';
import type { Day } from '../../engine/calendar';
import type { Schema } from '../mode-definition';
import { count, day } from '../storage/field-schemas';

export interface ChallengeResult {
  readonly name: string;
  readonly day: Day;
  readonly score: number;
  readonly theirScore: number;
}

/** Each has an id of its own, so that one counts once however often its link is opened. */
export type ChallengeResults = Readonly<Record<string, ChallengeResult>>;

export const challengesSchema: Schema<ChallengeResults> = v.record(
  v.string(),
  v.object({ name: v.string(), day, score: count, theirScore: count }),
);

export const combineChallenges = (a: ChallengeResults, b: ChallengeResults): ChallengeResults =>
  Object.keys(b).length === 0 ? a : { ...b, ...a };
