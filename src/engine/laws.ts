import { COLOURS, type Colour } from './tile';

/** With fewer, a chain might never end. */
export const FEWEST_COLOURS = 4;

/** The rules of the board that one game may have otherwise than another. */
export interface Laws {
  /** The colours that refills draw from. */
  readonly colours: readonly Colour[];
  /** How many cells a Flame's blast reaches to each side. */
  readonly flameReach: number;
  /** The shortest run that makes a Star Gem. */
  readonly starRun: number;
  /** The chain that drops the first reward tile. */
  readonly firstReward: number;
  /** Whether two neighbouring specials may be swapped, and go off as one. */
  readonly pairsFuse: boolean;
  /** Set where nothing drops in, neither gems nor reward tiles. */
  readonly noRefill?: boolean;
}

export const USUAL_LAWS: Laws = {
  colours: COLOURS,
  flameReach: 1,
  starRun: 5,
  firstReward: 3,
  pairsFuse: false,
};
