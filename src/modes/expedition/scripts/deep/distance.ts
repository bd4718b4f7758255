/** How unlike two levels look. */
import { CELLS, mirrorOf } from '../../../../engine/board';
import { readCells } from '../../rules/drawing';
import type { LevelPlan } from '../../rules/level';

/** No level of the Deep is nearer than this to any other level. */
export const LEAST_DISTANCE = 14;

/** What shows in each cell at a glance. A colour, or frost that is thicker or covered, is no difference. */
export const lookOf = ({ drawing }: LevelPlan): string[] =>
  readCells(drawing).map(({ face, isHole, frost, isChained }) => {
    if (isHole) return 'hole';
    if (isChained) return 'chained';
    if (face && face.kind !== 'plain') return face.kind;
    return frost > 0 ? 'frost' : 'gem';
  });

/** The cells in which two looks differ, or in which one differs from the other's mirror image if fewer. */
export const distance = (a: readonly string[], b: readonly string[]): number =>
  Math.min(
    CELLS.filter((cell) => a[cell] !== b[cell]).length,
    CELLS.filter((cell) => a[cell] !== b[mirrorOf(cell)]).length,
  );
