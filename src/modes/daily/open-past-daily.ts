/** Opens a Daily by its date, in a slot of its own, so that today's attempt is never touched. */
import type { Day } from '../../engine/calendar';
import type { Game } from '../../engine/game';
import { FutureDayError, parseDay } from '../../engine/parse-day';
import { readSlot, resumeOrDeal, wasBegunOnTheDay } from '../../platform/session/open-slot';
import type { Found, OpenContext } from '../../platform/session/open-slot';

/** Null for today's date, which is no past Daily. Rejects with an InputError that names the cause. */
export async function openPastDaily(
  date: string,
  today: Day,
  context: OpenContext,
): Promise<Found | null> {
  const day = parseDay(date);
  if (day > today) throw new FutureDayError(day);
  if (day === today) return null;

  // An attempt that midnight overtook still counts for the streak. A second would rehearse it.
  if (!context.answers.conflict && (await wasBegunOnTheDay('daily', day, context.store))) {
    const begun = await readSlot('daily', context);
    if (begun) return begun;
  }
  const origin = { ranked: true, late: true } as const;
  const is = ({ game }: { game: Game }): boolean => game.seed === day;
  return resumeOrDeal({ slot: 'lateDaily', mode: 'daily', seed: day, origin, is }, context);
}
