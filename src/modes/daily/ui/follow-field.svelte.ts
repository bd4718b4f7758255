import type { Day } from '../../../engine/calendar';
import { dailyField } from '../bot/field';
import type { Field } from '../medals';

let retries = $state(0);

/** Has everything on the screen that lacks its medals ask for them again. */
export const retryMedals = (): void => void retries++;

/** An effect that calls this runs again at each `retryMedals`. */
export const followRetries = (): void => void retries;

export interface FollowedField {
  /** Undefined while the bot plays, and null if it could not. */
  readonly field: Field | null | undefined;
  /** Why it could not. */
  readonly error: unknown;
}

/** A day's bot games. Call it as a component starts. */
export function followField(day: Day): FollowedField {
  let field = $state.raw<Field>();
  let error = $state.raw<unknown>();
  $effect(() => {
    followRetries();
    error = undefined;
    dailyField(day).then(
      (scores) => (field = scores),
      (cause) => (error = cause),
    );
  });
  return {
    get field() {
      return error ? null : field;
    },
    get error() {
      return error;
    },
  };
}
