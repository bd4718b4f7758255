/** A calendar date written as 2026-12-25. It has no time zone, so clock changes cannot move it. */
export type Day = string;

const MILLISECONDS_PER_DAY = 86_400_000;

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayAt(time) === text;
}

export function addDays(day: Day, count: number): Day {
  return dayAt(Date.parse(day) + count * MILLISECONDS_PER_DAY);
}

/** Sunday is 0. */
export const weekdayOf = (day: Day): number => new Date(day).getUTCDay();

/** The date on the player's own wall calendar at that moment. */
export function localDay(moment: Date): Day {
  return dayAt(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

/** The latest date anywhere on Earth at that moment: Kiribati's, 14 hours ahead of UTC. */
export function latestDay(time: number): Day {
  return dayAt(time + (14 * MILLISECONDS_PER_DAY) / 24);
}

/** Milliseconds from that moment to the player's own midnight. */
export function untilMidnight(time: number): number {
  return new Date(time).setHours(24, 0, 0, 0) - time;
}
