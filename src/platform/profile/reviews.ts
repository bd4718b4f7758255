/** What is kept of the coach's reviews. */
import * as v from 'valibot';
import type { Day } from '../../engine/calendar';
import type { Schema } from '../mode-definition';
import { day } from '../storage/field-schemas';

export interface KeptReview {
  readonly day: Day;
}

/** By the id of the game. */
export type KeptReviews = Readonly<Record<string, KeptReview>>;

export const reviewsSchema: Schema<KeptReviews> = v.record(v.string(), v.object({ day }));

export const combineReviews = (a: KeptReviews, b: KeptReviews): KeptReviews =>
  Object.keys(b).length === 0 ? a : { ...b, ...a };
