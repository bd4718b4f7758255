/** The part of a mode that needs a page: its components and its sounds. It is one download. */
import type { Component } from 'svelte';
import type { Day } from '../engine/calendar';
import type { Game, ModeId } from '../engine/game';
import type { ModeCues } from '../platform/audio/cues';
import type { Song } from '../platform/audio/song';
import { download } from '../platform/download';
import { fetchWords } from '../platform/language/loader';
import type { GameResult, ModeData } from '../platform/mode-definition';
import type { Profile } from '../platform/profile/profile';
import type { Store } from '../platform/storage/store';
import { addProblemWords } from '../platform/words/problems';
import type { GameScreenProps, RunningApp } from './app';
import type { Stone } from './art/cut-stone';
import { definitionOf } from './define-mode';

export type ResultView<More = object> = Component<{ result: GameResult } & More>;

/** How a finished game of the day went. */
export interface DayResult {
  /** For the calendar, in a box from −50 to 50. */
  readonly mark: readonly Stone[];
  /** Such as "Silver medal, 2,500 points". It is shared, so it tells nothing of the board. */
  readonly words: string;
  /** Characters that draw it in a chat. */
  readonly picture?: string;
}

/** It is given the days that are wanted, and may start effects that work out their results. */
export type FollowResults = (
  days: () => readonly Day[],
) => (profile: Profile, day: Day) => DayResult;

export interface ModeScreens {
  readonly Game?: Component<GameScreenProps>;
  /** Asks for the setup, if the mode `needsSetup`. */
  readonly Setup?: Component<{ app: RunningApp }>;
  /** Its `listPage`. */
  readonly List?: Component<{ app: RunningApp }>;
  /** Its own sections of those two pages, and what it adds to its records in Statistics. */
  readonly Help?: Component;
  readonly Statistics?: Component<{ profile: Profile }>;
  readonly Records?: Component<{ profile: Profile }>;
  /** If it has a `gameOfTheDay`: how each went, and anything more for a day chosen in the calendar. */
  readonly followResults?: FollowResults;
  readonly DayDetails?: Component<{ day: Day; profile: Profile }>;
  /** If it has `results`: what a link to one shows, and what a dialog needs to share one. */
  readonly ResultCard?: ResultView;
  readonly ShareResult?: ResultView<{ store: Store }>;
  /** The words for what it refuses only while its screens are up. */
  readonly problems?: ModeData['problems'];
  readonly cues?: ModeCues;
  song?(game: Game): Song;
}

const fetched = new Map<ModeId, ModeScreens>();

/** Empty until they have been fetched. */
export const screensOf = (id: ModeId): ModeScreens => fetched.get(id) ?? {};

/** Rejects with a DownloadError if they cannot be had. */
export async function fetchScreens(id: ModeId): Promise<ModeScreens> {
  const { loadUi, catalogue = id } = definitionOf(id);
  if (loadUi) {
    const [{ screens }] = await Promise.all([download(loadUi()), fetchWords(catalogue)]);
    fetched.set(id, screens);
  }
  const screens = screensOf(id);
  if (screens.problems) addProblemWords(screens.problems);
  return screens;
}
