/** What the app chart remembers and hears. */
import type { Day } from '../src/engine/calendar';
import type { ModeId } from '../src/engine/game';
import type { GameHistory } from '../src/engine/journal';
import type { EditorActor, EditorInput, editorMachine } from './editor';
import type { ReplayInput } from './replay';
import type { SessionInput } from './session-context';

export interface ModeRoute {
  readonly type: 'mode';
  readonly mode: ModeId;
  readonly seed?: string;
  readonly setup?: string;
  /** The id of the draft in the Workshop that it tests. */
  readonly draft?: string;
}

export type GameRoute =
  /** The game that is saved in a slot, which is the one last played in unless it is named. */
  | { readonly type: 'home'; readonly slot?: string }
  | ModeRoute
  | { readonly type: 'challenge'; readonly query: string };

export type Route =
  | GameRoute
  | { readonly type: 'page'; readonly page: string; readonly query: string }
  | { readonly type: 'unknown'; readonly address: string };

export const TODAY = { type: 'page', page: 'today', query: '' } as const satisfies Route;

export const isToday = (route: Route): boolean =>
  route.type === 'page' && route.page === TODAY.page;

/** What the player has said so far about opening the route's game. */
export interface Answers {
  /** What to do with a saved game. `ask` wants a new one, but not without a question. */
  readonly conflict?: 'keep' | 'replace' | 'ask';
  /** Which of a slot's two games to go on with. */
  readonly keep?: keyof TwoGames;
  readonly takeOver?: boolean;
  readonly setup?: string;
}

/** A game in progress that the player is asked about. */
export type SavedGame = Pick<GameHistory, 'game' | 'origin'>;

/** `second` was played while storage was down, and `stored` was there when it came back. */
export interface TwoGames {
  readonly stored: SavedGame;
  readonly second: SavedGame;
}

export interface OpenGame {
  readonly session: SessionInput;
  /** The address that leads back to it, and the one that deals another like it. */
  readonly route: Route;
  readonly again: Route;
  /** Set on a game of today's, which gives way to `again` if the day ends before its first move. */
  readonly lastDay?: Day;
}

export interface OpenRequest extends Pick<
  AppContext,
  'route' | 'cameFrom' | 'answers' | 'lastGame'
> {
  /** Called if the game is taken from this tab, or has to be read again. */
  tell(event: { readonly type: 'LOST' | 'REOPEN' }): void;
}

/** How an attempt to open a game ends. The chart takes it as its next event. */
export type Opened =
  | { readonly type: 'opened'; readonly game: OpenGame }
  | { readonly type: 'needsSetup'; readonly mode: ModeId }
  | { readonly type: 'heldElsewhere' }
  | { readonly type: 'downloadFailed' }
  /** The last game belongs to an earlier day. */
  | { readonly type: 'spent' }
  | { readonly type: 'notYet'; readonly day: Day }
  | { readonly type: 'wouldReplace'; readonly conflict: SavedGame }
  | { readonly type: 'twoGames'; readonly games: TwoGames }
  | { readonly type: 'redirected'; readonly route: Route };

export interface Problem {
  readonly error: unknown;
  /** False for bad input, and true for a fault of the game's own. */
  readonly unexpected: boolean;
}

export interface AppInput {
  readonly route: Route;
  readonly today: Day;
}

export interface AppContext extends AppInput {
  /** The route before this one. */
  readonly cameFrom: Route | null;
  readonly isHidden: boolean;
  readonly answers: Answers;
  /** The game that opening another would replace. */
  readonly conflict: SavedGame | null;
  readonly twoGames: TwoGames | null;
  /** The mode whose setup the player is asked to choose. */
  readonly setupFor: ModeId | null;
  /** The date of a game that has begun further east, but not here. */
  readonly awaitedDay: Day | null;
  readonly problem: Problem | null;
  /** The game on screen, or else the one that was last. */
  readonly lastGame: OpenGame | null;
  /** Where a page's Back button leads: to that game, or to Today if that was shown since. */
  readonly wayBack: Route;
  /** What the sandbox was opened with. */
  readonly sandbox: ReplayInput | SessionInput | null;
  /** The chart of the draft that was last open in the Workshop. */
  readonly editor: EditorActor | null;
}

/** The chart comes with the Workshop's download, so it arrives in an event. */
export interface NewEditor {
  readonly logic: typeof editorMachine;
  readonly input: EditorInput;
}

export type AppEvent =
  | Opened
  | { readonly type: 'NAVIGATE'; readonly route: Route }
  | { readonly type: 'SEEN'; readonly today: Day }
  | { readonly type: 'HIDDEN' }
  | { readonly type: 'ANSWER' | 'NEW_GAME'; readonly answers?: Answers }
  | { readonly type: 'LOST' | 'REOPEN' }
  | { readonly type: 'CRASH'; readonly error: unknown }
  | ({ readonly type: 'OPEN_EDITOR' } & NewEditor)
  | { readonly type: 'OPEN_REPLAY'; readonly input: ReplayInput }
  | { readonly type: 'OPEN_POSITION'; readonly input: SessionInput }
  | { readonly type: 'CLOSE_SANDBOX'; readonly input: ReplayInput | SessionInput };
