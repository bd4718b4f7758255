import type { Move } from '../../../engine/board';
import { finish, type Work } from '../../../platform/worker/work';
import { isEmptied } from '../rules/position';
import { BUDGET, type Solution } from '../rules/solution';
import { after, keyOf, startOf, swapsIn, type Position } from './positions';

interface Visit {
  readonly position: Position;
  readonly line: readonly Move[];
}

/**
 * A breadth-first search, so the first line that empties the board is a shortest one. It skips
 * only a board that it has met before, which was then reached in as few moves or fewer.
 */
export function* solveInSteps(
  board: string,
  mostMoves = Infinity,
  budget = BUDGET,
): Work<Solution> {
  const start = startOf({ board, moves: mostMoves });
  if (isEmptied(start.board)) return { type: 'solved', line: [] };

  const seen = new Set<string>();
  let looked = 0;
  let visits: Visit[] = [{ position: start, line: [] }];
  for (let depth = 1; depth <= mostMoves && visits.length > 0; depth++) {
    const deeper: Visit[] = [];
    for (const { position, line } of visits) {
      for (const move of swapsIn(position)) {
        if (++looked > budget) return { type: 'tooBig' };
        const next = after(position, move);
        if (next.outcome === 'victory') return { type: 'solved', line: [...line, move] };
        if (next.outcome !== null) continue;
        const key = keyOf(next.board);
        if (seen.has(key)) continue;
        seen.add(key);
        deeper.push({ position: next, line: [...line, move] });
      }
      yield;
    }
    visits = deeper;
  }
  return { type: 'impossible' };
}

export const solve = (board: string, mostMoves?: number, budget?: number): Solution =>
  finish(solveInSteps(board, mostMoves, budget));
