/** Judges another try at a costly decision. It gives away nothing of the best move. */
import type { Move } from '../engine/board';
import { swapIndex } from '../engine/moves';
import { lossBy, SMALLEST_COST, type Loss } from './grade';
import type { Lesson } from './lessons';

/** A move that wins back all but this share of the cost has found the point of the lesson. */
const NEAR_ENOUGH = 0.1;

/** Its loss is what still lies between it and the best move. */
export interface Verdict extends Loss {
  readonly type: 'best' | 'asGood' | 'same' | 'better' | 'noBetter';
}

export const isSolved = ({ type }: Verdict): boolean => type === 'best' || type === 'asGood';

export function verdictOn({ ratings, played, cost }: Lesson, tried: Move): Verdict {
  const loss = lossBy(ratings, tried);
  const left = loss.cost;
  if (left === 0) return { type: 'best', ...loss };
  if (left < Math.max(SMALLEST_COST, cost * NEAR_ENOUGH)) return { type: 'asGood', ...loss };
  if (swapIndex(tried) === swapIndex(played) && left === cost) return { type: 'same', ...loss };
  return { type: left < cost ? 'better' : 'noBetter', ...loss };
}
