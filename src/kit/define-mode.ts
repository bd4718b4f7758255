/** A mode's definition: all that the app knows of it. Each mode's index.ts has one. */
import type { ModeRoute, SavedGame } from '../../machines/app-context';
import type { Day } from '../engine/calendar';
import type { ModeId } from '../engine/game';
import type { Message } from '../engine/message';
import type { ModeData } from '../platform/mode-definition';
import { allModes, modeOf } from '../platform/modes';
import type { Profile } from '../platform/profile/profile';
import type { Found, OpenContext } from '../platform/session/open-slot';
import type { Stone } from './art/cut-stone';
import type { ModeCards } from './cards';
import type { Learner } from './lessons';

export interface ModeDefinition extends ModeData {
  /** Imports its ui/index.ts, which has its `ModeScreens`. Left out if they come with the page. */
  readonly loadUi?: () => Promise<{ screens: object }>;
  /** Imports its `ModeCards` for Today. Left out if the usual ones will do. */
  readonly loadCards?: () => Promise<{ cards: ModeCards }>;
  /** Imports its `Editable`, if its games can be made in the Workshop. */
  readonly loadEditable?: () => Promise<{ editable: object }>;
  /** The name of its folder, and so of the catalogue that comes with its screens, if not its `id`. */
  readonly catalogue?: string;
  /** Back to front, in a box from −50 to 50. */
  readonly emblem: readonly Stone[];
  /**
   * The place of its tab, from 1. Sections of Help and Statistics keep the same order. A dated mode
   * is reached through Today, so it has a place in that order but no tab.
   */
  readonly tab?: number;
  /** Or the name of the first tab, which it shares with others. */
  readonly sharedTab?: Message;
  /** Its place among the installed app's shortcuts, of which launchers show only the first few. */
  readonly shortcut?: number;
  /** What the menu calls its `listPage`. */
  readonly listName?: Message;
  /** The label of a link to it, if "Play" and its name would not do. */
  readonly invite?: Message;
  /** Its rules in a few sentences, for Help. */
  readonly help: Message;
  readonly statistics?: ModeStatistics;
  /** A sentence for Settings, on what else makes its screen flash. */
  readonly flashNote?: Message;
  /** Which of the synthesiser's songs it plays, unless its screens bring their own. */
  readonly mood: 'bright' | 'calm';
  /** What a cascade is called. */
  readonly cascade: 'combo' | 'chain';
  /** Whether its games have a score to show. */
  readonly isScored: boolean;
  /** Finds the game that an address means. Null leaves it to the usual way: one save for the mode. */
  open?(route: ModeRoute, context: OpenContext): Promise<Found | null>;
  /** For a mode with a game for each date. */
  readonly gameOfTheDay?: GameOfTheDay;
  readonly replacing?: ReplaceWords;
  /** For the mode that a newcomer's first result suggests. */
  readonly invitation?: Invitation;
}

interface Invitation {
  readonly title: Message;
  /** What the mode is, in a few words. */
  readonly pitch: Message;
  /** Of the game that it opens. */
  readonly setup?: string;
  /** Whether the player has yet to try the mode. */
  isNew(profile: Profile, learner: Learner): boolean;
}

export interface GameOfTheDay {
  readonly name: Message;
  /** Its place among the day's games, from 1. */
  readonly place: number;
  /** Where today's attempt is saved, if not in the mode's usual slot. */
  readonly slot?: string;
  /** Whether that day's game has a result, even if it was played on a later day. */
  isFinished(profile: Profile, day: Day): boolean;
  /** For one that only a win finishes: whether it has been played out, and lost every time. */
  isLost?(profile: Profile, day: Day): boolean;
  /** The day whose game this is. Null for any other game of the mode. */
  dayOf(saved: SavedGame): Day | null;
  /** A sentence for a player whose link names a day that has not begun where they are. */
  readonly begunElsewhere: Message<{ date: string }>;
  /** The label of the link to `route`. */
  readonly playToday: Message;
  route(today: Day): ModeRoute;
  /** Names its date, so it means the same game on any day and in any time zone. */
  datedRoute(day: Day): ModeRoute;
}

export type Figure = readonly [label: string, value: number];

interface ModeStatistics {
  /** Shown after its best score and its count of games. */
  figures?(profile: Profile): Figure[];
  /** A sentence on what the page's totals leave out. */
  readonly omission?: Message;
  /** A sentence for the chart of combos, if that leaves its moves out. */
  readonly comboNote?: Message;
}

/** What the player is told of a game in progress, before choosing whether it ends. */
interface ReplaceWords {
  /** A label that tells it from the mode's other games. Null leaves it to the mode's name. */
  name?(saved: SavedGame): string | null;
  /** Says what replacing it costs. Null leaves it to the usual: the game ends with its score. */
  ask(saved: SavedGame, profile: Profile, today: Day): Question | null;
}

export interface Question {
  readonly title?: string;
  readonly text: string;
}

const USUAL = {
  rulesVersion: 1,
  isSaved: true,
  autoHints: true,
  canUndo: false,
  isEndless: false,
  isDated: false,
  isScored: true,
  needsSetup: false,
  mood: 'bright',
  cascade: 'combo',
  achievements: [],
} as const;

/** Fills in whatever a mode does in the usual way. */
export const defineMode = (
  own: Omit<ModeDefinition, keyof typeof USUAL> & Partial<ModeDefinition>,
): ModeDefinition => ({ ...USUAL, ...own });

// The app provides whole definitions, but the platform's type for them leaves out the screens.
export const definitionOf = modeOf as (id: ModeId) => ModeDefinition;
export const allDefinitions = allModes as () => readonly ModeDefinition[];

export type ModeOfTheDay = ModeDefinition & { readonly gameOfTheDay: GameOfTheDay };

export const modesOfTheDay = (): ModeOfTheDay[] =>
  allDefinitions()
    .filter((mode): mode is ModeOfTheDay => !!mode.gameOfTheDay)
    .sort((a, b) => a.gameOfTheDay.place - b.gameOfTheDay.place);

export const gamesOfTheDay = (): GameOfTheDay[] =>
  modesOfTheDay().map(({ gameOfTheDay }) => gameOfTheDay);

export const byTab = (a: { tab?: number }, b: { tab?: number }): number =>
  (a.tab ?? 0) - (b.tab ?? 0);

export const inTabOrder = (): ModeDefinition[] => allDefinitions().toSorted(byTab);
