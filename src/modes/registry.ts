import type { ModeId } from '../rules/game';
import type { Mode } from '../rules/mode';
import { classic } from './classic';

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
  /** Where a new game's seed comes from when the address names none. */
  readonly seeding: 'random' | 'date' | 'fixed';
  /** Whether a game cannot start until the player has chosen its setup. */
  readonly needsSetup: boolean;
  readonly screen: 'board' | 'battle';
  readonly mood: 'bright' | 'calm' | 'driving';
  /** Only Classic is in the first load. */
  load(): Promise<Mode>;
}

const boardMode = (load: ModeEntry['load'], name: string, summary: string): ModeEntry => ({
  name,
  summary,
  kept: true,
  hintsUnasked: true,
  undo: false,
  endless: false,
  seeding: 'random',
  needsSetup: false,
  screen: 'board',
  mood: 'bright',
  load,
});

export const MODES: Readonly<Record<ModeId, ModeEntry>> = {
  classic: boardMode(async () => classic, 'Classic', 'Play until no move is left'),
  zen: {
    ...boardMode(async () => (await import('./zen')).zen, 'Zen', 'Endless and calm, with undo'),
    undo: true,
    endless: true,
    mood: 'calm',
  },
  timed: {
    ...boardMode(async () => (await import('./timed')).timed, 'Timed', 'Two minutes on the clock'),
    hintsUnasked: false,
  },
  daily: {
    ...boardMode(async () => (await import('./daily')).daily, 'Daily', 'One board for everyone'),
    hintsUnasked: false,
    seeding: 'date',
  },
  battle: {
    name: 'Battle',
    summary: 'Seven fights, won by combos',
    kept: true,
    hintsUnasked: true,
    undo: false,
    endless: false,
    seeding: 'random',
    needsSetup: true,
    screen: 'battle',
    mood: 'driving',
    load: async () => (await import('./battle')).battle,
  },
  practice: {
    ...boardMode(
      async () => (await import('./practice')).practice,
      'Practice',
      'Any position, with undo',
    ),
    kept: false,
    undo: true,
    seeding: 'fixed',
  },
};

/** The seed of Practice and `gemmatch trace` when none is given. */
export const FIXED_SEED = '';
