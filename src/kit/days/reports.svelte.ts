/** How the daily games went, gathered from their modes for the calendar and the shared result. */
import { untrack } from 'svelte';
import type { Day } from '../../engine/calendar';
import { t } from '../../platform/language/t';
import type { Profile } from '../../platform/profile/profile';
import { modesOfTheDay, type GameOfTheDay, type ModeOfTheDay } from '../define-mode';
import { fetchScreens, screensOf, type DayResult, type ModeScreens } from '../mode-screens';

export interface Report {
  readonly game: GameOfTheDay;
  readonly Details: ModeScreens['DayDetails'];
  /** Null if that day's game has not been finished. */
  readonly result: DayResult | null;
}

function followGame(
  { id, emblem, gameOfTheDay: game }: ModeOfTheDay,
  profile: () => Profile,
  days: () => readonly Day[],
): (day: Day) => Report {
  const finished = $derived(days().filter((day) => game.isFinished(profile(), day)));
  let screens = $state.raw(screensOf(id));
  $effect(() => {
    if (finished.length === 0 || screens.followResults) return;
    // Without its screens a game is still reported, as finished.
    fetchScreens(id).then(
      (fetched) => (screens = fetched),
      () => {},
    );
  });

  let resultOn = $state.raw<(profile: Profile, day: Day) => DayResult>();
  $effect.pre(() => {
    const { followResults } = screens;
    resultOn = untrack(() => followResults?.(() => finished));
  });

  return (day) => ({
    game,
    Details: screens.DayDetails,
    result: game.isFinished(profile(), day)
      ? (resultOn?.(profile(), day) ?? { mark: emblem, words: t('Finished') })
      : null,
  });
}

/** Gives a report on each daily game, for any of these days. Call it as a component starts. */
export function followReports(
  profile: () => Profile,
  days: () => readonly Day[],
): (day: Day) => Report[] {
  const games = modesOfTheDay().map((mode) => followGame(mode, profile, days));
  return (day) => games.map((reportOn) => reportOn(day));
}
