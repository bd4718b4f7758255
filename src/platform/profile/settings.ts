export const MOTION_SPEEDS = ['normal', 'fast', 'instant'] as const;
export type MotionSpeed = (typeof MOTION_SPEEDS)[number];

export const HINT_WAITS = ['short', 'long', 'never'] as const;
export type HintWait = (typeof HINT_WAITS)[number];

export interface Settings {
  readonly muted: boolean;
  /** Both volumes run from 0 to 100. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  readonly speed: MotionSpeed;
  readonly shake: boolean;
  readonly flash: boolean;
  readonly hint: HintWait;
  readonly vibration: boolean;
  readonly coordinates: boolean;
  /** Its code. Left out until the player picks one. */
  readonly language?: string;
  /** What the player's links say of who sent them. Both are left out until a game is shared. */
  readonly name?: string;
  readonly mark?: string;
  /** Names of the one-time prompts that the player has already seen. */
  readonly seen: readonly string[];
}

export const DEFAULT_SETTINGS: Settings = {
  muted: false,
  musicVolume: 50,
  effectsVolume: 80,
  speed: 'normal',
  shake: true,
  flash: true,
  hint: 'short',
  vibration: true,
  coordinates: false,
  seen: [],
};
