/** The level that first brings a thing teaches it, by pointing at a move that shows it. */
import { CELLS, columnOf, type Cell, type Move } from '../../../rules/board';
import type { ClearedEvent } from '../../../rules/events';
import { gainOf } from '../../../rules/expedition/goals';
import type { Chore, Level } from '../../../rules/expedition/level';
import { startLevel } from '../../../rules/expedition/start';
import { canFuse } from '../../../rules/fusion';
import type { Mode } from '../../../rules/mode';
import { SWAPS } from '../../../rules/moves';
import { movesOn, previewSwap } from '../../../rules/turn';
import type { LevelGame } from './level-session';

export interface Lesson {
  readonly id: 'order' | 'fusing' | Chore['type'];
  isIn(game: LevelGame): boolean;
  /** The cells where a move shows the thing, if it does. */
  shownAt(game: LevelGame, move: Move, cleared: ClearedEvent): readonly Cell[];
}

/** A move to point at, and the cells to watch. */
export interface Demonstration {
  readonly move: Move;
  readonly cells: readonly Cell[];
}

const holds =
  (kind: Chore['type']) =>
  ({ board }: LevelGame): boolean =>
    board.some((tile) => tile?.kind === kind);

const chore = (type: Chore['type'], isIn: Lesson['isIn'] = holds(type)): Lesson => ({
  id: type,
  isIn,
  shownAt: (_game, _move, cleared) => gainOf({ type, count: 1, left: 1 }, cleared).cells,
});

const fuses = ({ board, laws }: LevelGame, move: Move): boolean =>
  !!laws && canFuse(board, move, laws);

const LESSONS: readonly Lesson[] = [
  {
    id: 'order',
    isIn: () => true,
    shownAt: ({ state }, _move, cleared) =>
      state.goals.flatMap((goal) => gainOf(goal, cleared).cells),
  },
  chore('frost', ({ terrain }) => !!terrain?.frost.some((layers) => layers > 0)),
  {
    id: 'fusing',
    isIn: (game) => SWAPS.some((move) => fuses(game, move)),
    shownAt: (game, move) => (fuses(game, move) ? [move.from, move.to] : []),
  },
  chore('rock'),
  chore('chained', ({ terrain }) => !!terrain?.chains.length),
  {
    id: 'idol',
    isIn: holds('idol'),
    shownAt: ({ board }, _move, { cells }) =>
      CELLS.filter(
        (cell) =>
          board[cell]?.kind === 'idol' &&
          cells.some((other) => other > cell && columnOf(other) === columnOf(cell)),
      ),
  },
  chore('moss'),
];

/** What this level has that none before it had. Any deal will do, since these things are drawn. */
export function lessonsOf(levels: readonly Level[], number: number): Lesson[] {
  let untaught = LESSONS;
  for (const [index, level] of levels.slice(0, number).entries()) {
    if (untaught.length === 0) break;
    const game = startLevel(level, index + 1, '');
    const brought = untaught.filter((lesson) => lesson.isIn(game));
    if (index + 1 === number) return brought;
    untaught = untaught.filter((lesson) => !brought.includes(lesson));
  }
  return [];
}

export const cellsShown = (lesson: Lesson, game: LevelGame, move: Move): readonly Cell[] =>
  lesson.shownAt(game, move, previewSwap(game, move));

/** The fingertip carries the gem that makes the match. */
function towardsMatch(game: LevelGame, move: Move): Move {
  const { matches } = previewSwap(game, move);
  const landsInRun = matches.some(({ runs }) => runs.some(({ cells }) => cells.includes(move.to)));
  return landsInRun ? move : { from: move.to, to: move.from };
}

export function demonstrate(lesson: Lesson, mode: Mode, game: LevelGame): Demonstration | null {
  const [best] = movesOn(mode, game)
    .map((move) => ({ move: towardsMatch(game, move), cells: cellsShown(lesson, game, move) }))
    .sort((a, b) => b.cells.length - a.cells.length);
  return best?.cells.length > 0 ? best : null;
}
