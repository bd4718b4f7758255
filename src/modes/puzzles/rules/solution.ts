/** What the solver answers. It is apart from the search, which the page leaves to a worker. */
import type { Move } from '../../../engine/board';

export type Solution =
  /** No line is shorter. */
  | { readonly type: 'solved'; readonly line: readonly Move[] }
  /** Proved: no line within the moves allowed empties the board. */
  | { readonly type: 'impossible' }
  /** The budget ran out first, so nothing is known. */
  | { readonly type: 'tooBig' };

/** The positions that one search may look at. A count, so that every device gives one answer. */
export const BUDGET = 100_000;
