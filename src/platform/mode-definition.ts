/** What saves, links and the profile need from a mode. kit/define-mode.ts adds what screens need. */
import type * as v from 'valibot';
import type { Day } from '../engine/calendar';
import type { Command } from '../engine/commands';
import type { Game, ModeId } from '../engine/game';
import type { Played } from '../engine/journal';
import type { Laws } from '../engine/laws';
import type { Message } from '../engine/message';
import type { Mode } from '../engine/mode';
import type { Terrain } from '../engine/terrain';
import type { Fields } from './links/fields';
import type { Achievement } from './profile/achievements';
import type { Profile } from './profile/profile';
import type { Schema } from './storage/field-schemas';

export interface ModeData {
  /** It is the mode's route and the key of its save, so it never changes. */
  readonly id: ModeId;
  readonly name: Message;
  readonly tagline: Message;
  /** Raised whenever a seed and its commands would give another result. */
  readonly rulesVersion: number;
  /** Whether its games are saved, and count for statistics and achievements. */
  readonly isSaved: boolean;
  /** Whether a hint appears by itself after a wait, or only from the button. */
  readonly autoHints: boolean;
  readonly canUndo: boolean;
  /** Whether the player ends the game, because nothing else does. */
  readonly isEndless: boolean;
  /** Whether it has one game a day, whose seed is the date. */
  readonly isDated: boolean;
  /** Whether a game cannot start until the player has chosen its setup. */
  readonly needsSetup: boolean;
  /** The page that lists its set games, if it has those in place of a top ten and shared links. */
  readonly listPage?: string;

  /** Rejects with a DownloadError if it has to be fetched and cannot be. */
  load(): Promise<ModeLogic>;
  readonly setup?: SetupFields;
  /** Throws an InputError if a shared game must not be shown to this player. */
  guardLink?(seed: string, profile: Profile, today: Day): void;
  /** The `ProblemWords` for what its rules refuse, and for the InputErrors that it throws. */
  readonly problems?: Readonly<Record<string, (problem: never) => string>>;
  readonly results?: ResultFormat;
  readonly saves?: ModeSaves;
  readonly progress?: ModeProgress;
  readonly achievements: readonly Achievement[];
}

/** The part of a mode that plays and checks games. It needs no page, so the CLI loads it too. */
export interface ModeLogic {
  readonly rules: Mode;
  readonly schemas: ModeSchemas;
  /** Throws an InputError if no game could have ended so. */
  checkResult?(result: GameResult): void;
}

/** What the mode's part of a saved game must look like. */
export interface ModeSchemas {
  readonly state: Schema<unknown>;
  /** Its commands other than a swap and `finish`. */
  readonly command?: Schema<Command>;
  /** For a mode that changes the board's laws. */
  readonly laws?: Schema<Laws>;
  readonly terrain?: Schema<Terrain>;
  /** For a mode whose board is not simply full of gems. */
  readonly isLaidOut?: (game: Game) => boolean;
  /** Whether the issue is content from a later release, and no damage. */
  readonly isUnknownId?: (issue: v.GenericIssue) => boolean;
  /** For a mode whose rules have moved on: the state under rules 1, and the way from it. */
  readonly first?: {
    readonly state: Schema<unknown>;
    migrate(game: Game, pending: Command | null): { game: Game; pending: Command | null };
  };
}

/** How a game's setup is written in its address, as in `#/practice?board=…`. */
export interface SetupFields {
  /** Gives one spelling, however it was typed. Undefined if the address names none. */
  read(hash: string): string | undefined;
  print(setup: string): Record<string, string>;
  /** Throws an InputError if it is malformed. If this is left out, a game is dealt to find out. */
  check?(setup: string): unknown;
}

/** How far a game got, in a few names and numbers. */
export type Summary = Readonly<Record<string, string | number>>;

export interface GameResult {
  readonly mode: ModeId;
  /** The version of the rules that dealt it. */
  readonly rules: number;
  readonly seed: string;
  readonly outcome: 'victory' | 'defeat' | 'gaveUp';
}

/** For a mode that is never replayed: its links and its past games hold a result, and no moves. */
export interface ResultFormat<Result extends GameResult = GameResult> {
  summarise(game: Game): Summary;
  readonly summarySchema: Schema<unknown>;
  /** From a link's fields. Throws an InputError if it is cut short or damaged. */
  read(fields: Fields, seed: string, rules: number): Result;
  /** One sentence for a player. */
  describe(result: Result): string;
  /** The lines that `gemmatch verify` prints. */
  report(result: Result): string[];
}

export interface ModeSaves {
  /** A second slot, for a game that must not replace the mode's usual one. */
  readonly extraSlot?: { readonly id: string; readonly name: Message };
  /** If given, an unfinished game is parked when another is opened, and goes on later. */
  readonly parking?: { isWon(profile: Profile, setup: string): boolean };
  /** Something that is slow to work out again, so a backup carries it under this name. */
  readonly cache?: {
    readonly name: string;
    readonly schema: Schema<unknown>;
    read(): unknown;
    add(imported: unknown): void;
  };
}

export interface ModeProgress {
  /** False for a game that can be played but earns nothing, such as a level not yet reached. */
  counts?(profile: Profile, game: Game): boolean;
  /** The score of the attempt that counted at a day's game, or null if none has been finished. */
  firstScoreOn?(profile: Profile, day: Day): number | null;
  /** What a command earns. `usual` is what it would earn in a mode that is played for score. */
  earn?(played: Played, usual: Profile, profile: Profile): Profile;
  /** A figure by which the preview of an import compares two profiles. */
  readonly headline?: readonly [label: Message, read: (profile: Profile) => number];
}
