/** What a mode shows on Today. It is a small download of its own, without the mode's screens. */
import type { Component } from 'svelte';
import type { Route } from '../../machines/app-context';
import type { Day } from '../engine/calendar';
import type { Profile } from '../platform/profile/profile';
import type { Save } from '../platform/storage/saved-game';
import type { Stone } from './art/cut-stone';

export interface Card {
  readonly title: string;
  readonly detail: string;
  /** In a box from −50 to 50. */
  readonly stones: readonly Stone[];
  /** It resumes or starts the game. */
  readonly route: Route;
}

export interface DayPictureProps {
  day: Day;
  /** If so, the page puts the result's mark in the middle. */
  isFinished: boolean;
  begun?: Save;
}

/** Whatever a card leaves out comes from the mode's name and emblem, and the game's score. */
export interface ModeCards {
  inProgress?(save: Save): Partial<Card>;
  /** A game for a player who has finished all else. */
  suggest?(profile: Profile): Partial<Card> | undefined;
  /** For its `gameOfTheDay`, in place of its emblem. */
  readonly DayPicture?: Component<DayPictureProps>;
  /** If that game has a theme for each day: its name, and a sentence on the next day's. */
  themeOn?(day: Day): string;
  describeTomorrow?(today: Day): string;
}
