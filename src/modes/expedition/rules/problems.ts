/** What can be wrong with a level, or with the number or code that asks for one. */
import type { Cell } from '../../../engine/board';
import type { Colour } from '../../../engine/tile';
import type { ObstacleGoal, OrderedSpecial } from './level';

export interface SetupProblem {
  readonly type: 'noSuchLevel';
  readonly text: string;
  readonly last: number;
}

/** These stop a level from starting, so they are thrown. A `row` counts from 0 at the top. */
export type DrawingProblem =
  | { readonly type: 'drawingHeight'; readonly count: number }
  | { readonly type: 'drawingWidth'; readonly row: number; readonly count: number }
  | { readonly type: 'unknownSign' | 'cannotBeChained'; readonly cell: Cell; readonly text: string }
  | { readonly type: 'notColourLetters'; readonly text: string }
  | { readonly type: 'noPlayableStart' };

/** All that `checkLevels` can find. A `level` is the number of an earlier one. */
export type LevelProblem =
  | DrawingProblem
  | { readonly type: 'unnamedLevel' | 'goalCount' | 'repeatedGoal' | 'goalAmount' }
  | { readonly type: 'comboOfOne' | 'starScores' }
  | { readonly type: 'ideaLength'; readonly most: number }
  | {
      readonly type: 'moveLimit';
      readonly moves: number;
      readonly fewest: number;
      readonly most: number;
    }
  | { readonly type: 'tooFewColours'; readonly fewest: number }
  | {
      readonly type: 'strayColours' | 'drawnMatch' | 'idolsAtFoot';
      readonly cells: readonly Cell[];
    }
  | { readonly type: 'goalColourMissing'; readonly colour: Colour }
  | { readonly type: 'noRoomForSpecial'; readonly kind: OrderedSpecial }
  | { readonly type: 'nothingToClear'; readonly obstacle: ObstacleGoal['type'] }
  | {
      readonly type: 'outOfReach';
      readonly obstacle: ObstacleGoal['type'];
      readonly cells: readonly Cell[];
    }
  | { readonly type: 'repeatedName' | 'repeatedDrawing'; readonly level: number };

/** The cells that a problem concerns. One that is about the whole level has none. */
export function cellsOf(problem: LevelProblem): readonly Cell[] {
  if ('cells' in problem) return problem.cells;
  return 'cell' in problem ? [problem.cell] : [];
}

/** Why a level's code is refused. */
export type CodeProblem =
  | { readonly type: 'codeCutShort' | 'codeDamaged' | 'codeNewer' | 'falseWin' }
  | { readonly type: 'codeTooLong'; readonly most: number };

export interface UnplayableLevel {
  readonly type: 'unplayableLevel';
  readonly problems: readonly LevelProblem[];
}

declare module '../../../engine/problem' {
  interface ProblemKinds {
    expedition: SetupProblem | DrawingProblem | CodeProblem | UnplayableLevel;
  }
}
