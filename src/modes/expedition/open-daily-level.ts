import { localDay } from '../../engine/calendar';
import { hasPlayToLose, type Journal } from '../../engine/journal';
import { parseSeed } from '../../engine/notation';
import { FutureDayError, parseDay } from '../../engine/parse-day';
import { isAskedFor, randomSeed, resumeOrDeal } from '../../platform/session/open-slot';
import type { Found, OpenContext } from '../../platform/session/open-slot';
import { DAILY_SLOT } from './daily-level';
import { setupOfDay } from './rules/setup';

/** Each attempt is dealt afresh, as on the map. Rejects with an InputError that names the cause. */
export async function openDailyLevel(
  date: string,
  seed: string | undefined,
  context: OpenContext,
): Promise<Found> {
  const [day, today] = [parseDay(date), localDay(new Date())];
  if (day > today) throw new FutureDayError(day);

  const named = seed && parseSeed(seed);
  const late = day < today;
  // Every attempt counts, as on the map, even one whose seed was chosen.
  const origin = { ranked: true, setup: setupOfDay(day), ...(late && { late }) };
  // A board that was only looked at on its day was not begun then, so it gives way to a late one.
  const hasLapsed = (saved: Journal): boolean =>
    late && !saved.origin.late && saved.game.outcome === null && !hasPlayToLose(saved);
  const asked = { mode: 'expedition', seed: named, setup: origin.setup };
  const is = (saved: Journal): boolean => isAskedFor(saved, asked, context) && !hasLapsed(saved);
  const wanted = { slot: DAILY_SLOT.id, mode: 'expedition', origin, is };
  return resumeOrDeal({ ...wanted, seed: named ?? randomSeed() }, context);
}
