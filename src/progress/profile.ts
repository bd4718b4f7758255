import type { Day } from '../rules/calendar';
import type { ModeId } from '../rules/game';

export interface ScoreEntry {
  readonly score: number;
  readonly day: Day;
}

/** Everything that the player has earned. */
export interface Profile {
  /** Best first, at most ten for each mode. */
  readonly topTen: Readonly<Partial<Record<ModeId, readonly ScoreEntry[]>>>;
  readonly bestChain: number;
  /** The score of each finished first attempt at the Daily, by the date that it was dealt for. */
  readonly dailyScores: Readonly<Record<Day, number>>;
}
