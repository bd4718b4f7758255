import type { ModeId } from '../engine/game';
import type { Mode } from '../engine/mode';
import { classic } from '../modes/arcade/rules/classic';
import { daily } from '../modes/daily/rules/mode';
import { download } from './download';

/** What the rest of the app needs to know about a mode, so that nothing else asks which it is. */
export interface ModeEntry {
  readonly name: string;
  readonly summary: string;
  /** Whether the mode is saved, and feeds statistics and achievements. */
  readonly kept: boolean;
  /** Whether a hint appears by itself after a wait, or only from the button. */
  readonly hintsUnasked: boolean;
  readonly undo: boolean;
  /** Whether the player ends the game, because nothing else does. */
  readonly endless: boolean;
  /** Whether it has one game a day, whose seed is the date. */
  readonly dated: boolean;
  /** Whether a game cannot start until the player has chosen its setup. */
  readonly needsSetup: boolean;
  /** The page that lists its set games, if it has those in place of a top ten and shared links. */
  readonly index?: 'expedition' | 'puzzles';
  readonly screen: 'board' | 'battle' | 'level' | 'puzzle';
  readonly mood: 'bright' | 'calm' | 'driving';
  /** What a cascade is called. */
  readonly cascade: 'Combo' | 'Chain';
  /** Classic and the Daily come with the page. Any other rejects with a DownloadError if it cannot be had. */
  load(): Promise<Mode>;
}

const USUAL = {
  kept: true,
  hintsUnasked: true,
  undo: false,
  endless: false,
  dated: false,
  needsSetup: false,
  screen: 'board',
  mood: 'bright',
  cascade: 'Combo',
} as const;

export const MODES: Readonly<Record<ModeId, ModeEntry>> = {
  classic: {
    ...USUAL,
    name: 'Classic',
    summary: 'Play until no move is left',
    load: async () => classic,
  },
  zen: {
    ...USUAL,
    name: 'Zen',
    summary: 'Endless and calm, with undo',
    undo: true,
    endless: true,
    mood: 'calm',
    load: async () => (await download(import('../modes/arcade/rules/zen'))).zen,
  },
  timed: {
    ...USUAL,
    name: 'Timed',
    summary: 'Two minutes on the clock',
    hintsUnasked: false,
    load: async () => (await download(import('../modes/arcade/rules/timed'))).timed,
  },
  daily: {
    ...USUAL,
    name: 'Daily',
    summary: 'One board for everyone',
    hintsUnasked: false,
    dated: true,
    load: async () => daily,
  },
  battle: {
    ...USUAL,
    name: 'Battle',
    summary: 'Three acts, won by combos',
    needsSetup: true,
    screen: 'battle',
    mood: 'driving',
    // Here a combo is a sequence of abilities.
    cascade: 'Chain',
    load: async () => (await download(import('../modes/battle/rules/mode'))).battle,
  },
  expedition: {
    ...USUAL,
    name: 'Expedition',
    summary: 'Fifty levels in five caves',
    index: 'expedition',
    screen: 'level',
    load: async () => (await download(import('../modes/expedition/rules/mode'))).expedition,
  },
  puzzle: {
    ...USUAL,
    name: 'Puzzles',
    summary: 'Empty the board in a few moves',
    hintsUnasked: false,
    undo: true,
    index: 'puzzles',
    screen: 'puzzle',
    mood: 'calm',
    load: async () => (await download(import('../modes/puzzles/rules/mode'))).puzzle,
  },
  practice: {
    ...USUAL,
    name: 'Practice',
    summary: 'Any position, with undo',
    kept: false,
    undo: true,
    load: async () => (await download(import('../modes/arcade/rules/practice'))).practice,
  },
};

/** The seed of Practice and `gemmatch trace` when none is given. */
export const FIXED_SEED = '';
