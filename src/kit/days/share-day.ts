import type { Day } from '../../engine/calendar';
import { formatDay } from '../../platform/language/dates';
import { t } from '../../platform/language/t';
import { printRoute } from '../../platform/links/routes';
import type { Profile } from '../../platform/profile/profile';
import type { RunningApp } from '../app';
import { addressOf, resultToShare, type ShareOption } from '../share/deliver';
import { countsForStreak, currentStreak } from '../streak';
import { followReports, type Report } from './reports.svelte';

export const streakInWords = (streak: number): string =>
  t('{streak, plural, one {#-day streak} other {#-day streak}}', { streak });

export const reportInWords = ({ game, result }: Report): string[] =>
  result ? [t('{game}: {result}', { game: game.name, result: result.words })] : [];

function offerOf(reports: Report[], profile: Profile, day: Day, today: Day): ShareOption | null {
  const played = reports.filter(({ result }) => result);
  if (played.length === 0) return null;
  const streak = countsForStreak(profile, day) ? currentStreak(profile, today) : 0;
  const lines = [
    t('GemMatch · {date}', { date: formatDay(day) }),
    ...played.flatMap((report) => [...reportInWords(report), report.result?.picture]),
    streak > 0 && streakInWords(streak),
  ];
  // Even today's has its date, since the link may be opened tomorrow or in another time zone.
  const url = addressOf(printRoute(played[0].game.datedRoute(day)));
  return resultToShare(lines.filter(Boolean).join('\n'), url);
}

/**
 * A day's result in a few lines for a chat, which tell nothing of the boards or the moves. It is null
 * until one of that day's games is finished. Call it as a component starts.
 */
export function followDayOffer(app: RunningApp, day: () => Day | null): () => ShareOption | null {
  const reportsOn = followReports(
    () => app.profile,
    () => [day() ?? []].flat(),
  );
  return () => {
    const date = day();
    return date ? offerOf(reportsOn(date), app.profile, date, app.snapshot.context.today) : null;
  };
}
