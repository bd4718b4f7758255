import type { Command } from './commands';
import type { ModeId } from './game';

/** All that is needed to play a game again: links, replays and the coach work from this. */
export interface GameRecord {
  /** The rules version that it was played under. If none is named, it is this build's. */
  readonly rules?: number;
  readonly mode: ModeId;
  readonly seed: string;
  readonly setup?: string;
  /** A challenge's last move. It changes no score, but nothing is worth saving beyond it. */
  readonly moveLimit?: number;
  readonly commands: readonly Command[];
}
