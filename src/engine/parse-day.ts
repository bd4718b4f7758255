import { isDay, type Day } from './calendar';
import { InputError, quote } from './input-error';

export function parseDay(text: string): Day {
  const day = text.trim();
  if (isDay(day)) return day;
  throw new InputError(`${quote(text)} is not a date. Write the year, month and day: 2026-12-25.`);
}

/** A sound date that has not begun where the player is. */
export class FutureDayError extends InputError {
  readonly day: Day;

  constructor(day: Day, game: string) {
    super(`${day} is in the future. Its ${game} opens on that day.`);
    this.day = day;
  }
}
