import { isDay, type Day } from './calendar';
import { InputError } from './input-error';

export type DayProblem =
  | { readonly type: 'notADay'; readonly text: string }
  | { readonly type: 'futureDay'; readonly day: Day };

declare module './problem' {
  interface ProblemKinds {
    day: DayProblem;
  }
}

export function parseDay(text: string): Day {
  const day = text.trim();
  if (isDay(day)) return day;
  throw new InputError({ type: 'notADay', text });
}

/** A sound date that has not begun where the player is. */
export class FutureDayError extends InputError {
  readonly day: Day;

  constructor(day: Day) {
    super({ type: 'futureDay', day });
    this.day = day;
  }
}
