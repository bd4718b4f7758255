/** A thing is taught wherever the player first meets it, by pointing at a move that shows it. */
import { CELLS, columnOf, type Cell, type Move } from '../../../../engine/board';
import type { ClearedEvent } from '../../../../engine/events';
import { canFuse } from '../../../../engine/fusion';
import { msg, type Message } from '../../../../engine/message';
import type { Mode } from '../../../../engine/mode';
import { SWAPS } from '../../../../engine/moves';
import { movesOn, previewSwap } from '../../../../engine/turn';
import { isDue, type Learner } from '../../../../kit/lessons';
import { gainOf } from '../../rules/goals';
import type { ObstacleGoal, Tracked } from '../../rules/level';
import type { LevelGame } from './level-session';

export interface Lesson {
  readonly id: 'order' | 'fusing' | ObstacleGoal['type'];
  /** An order has none, since each level words its own. */
  readonly rule?: Message;
  isIn(game: LevelGame): boolean;
  /** The cells where a move shows the thing, if it does. */
  shownAt(game: LevelGame, move: Move, cleared: ClearedEvent): readonly Cell[];
}

/** A move to point at, and the cells to watch. */
export interface Demonstration {
  readonly move: Move;
  readonly cells: readonly Cell[];
}

export interface Teaching {
  readonly lesson: Lesson;
  /** Null while no move on the board shows it. */
  readonly demonstration: Demonstration | null;
}

const holds =
  (kind: ObstacleGoal['type']) =>
  ({ board }: LevelGame): boolean =>
    board.some((tile) => tile?.kind === kind);

const obstacle = (type: ObstacleGoal['type'], rule: Message, isIn = holds(type)): Lesson => ({
  id: type,
  rule,
  isIn,
  shownAt: (_game, _move, cleared) => gainOf({ type, count: 1, left: 1 }, cleared).cells,
});

const fuses = ({ board, laws }: LevelGame, move: Move): boolean =>
  !!laws && canFuse(board, move, laws);

const ordersOf = ({ state }: LevelGame): Tracked[] =>
  state.goals.filter(({ type, left }) => left > 0 && ['gems', 'make', 'setOff'].includes(type));

const LESSONS: readonly Lesson[] = [
  {
    id: 'order',
    isIn: (game) => ordersOf(game).length > 0,
    shownAt: (game, _move, cleared) =>
      ordersOf(game).flatMap((goal) => gainOf(goal, cleared).cells),
  },
  obstacle(
    'frost',
    msg('Clear a gem on frost to melt it.'),
    ({ terrain }) => !!terrain?.frost.some((layers) => layers > 0),
  ),
  {
    id: 'fusing',
    rule: msg('Swap two special gems with each other to fuse them into one blast.'),
    isIn: (game) => SWAPS.some((move) => fuses(game, move)),
    shownAt: (game, move) => (fuses(game, move) ? [move.from, move.to] : []),
  },
  obstacle('rock', msg('Match beside a rock to break it.')),
  obstacle(
    'chained',
    msg('A chained gem cannot move. Match it to set it free.'),
    ({ terrain }) => !!terrain?.chains.length,
  ),
  {
    id: 'idol',
    rule: msg('Clear the gems under an idol to bring it to the bottom.'),
    isIn: holds('idol'),
    shownAt: ({ board }, { from, to }, { cells }) =>
      CELLS.filter(
        (cell) =>
          board[cell]?.kind === 'idol' &&
          ![from, to].includes(cell) &&
          cells.some((other) => other > cell && columnOf(other) === columnOf(cell)),
      ),
  },
  obstacle('moss', msg('Match beside moss to cut it. It spreads after a move that cuts none.')),
];

/** As the settings list it, once it has been learnt. */
export const nameOf = ({ id }: Lesson): string => `level:${id}`;

/** Each once, though one gem may count for two goals. */
export const cellsShown = (lesson: Lesson, game: LevelGame, move: Move): readonly Cell[] => [
  ...new Set(lesson.shownAt(game, move, previewSwap(game, move))),
];

/** The fingertip carries the gem that makes the match. */
function towardsMatch(game: LevelGame, move: Move): Move {
  const { matches } = previewSwap(game, move);
  const landsInRun = matches.some(({ runs }) => runs.some(({ cells }) => cells.includes(move.to)));
  return landsInRun ? move : { from: move.to, to: move.from };
}

function demonstrate(lesson: Lesson, mode: Mode, game: LevelGame): Demonstration | null {
  const [best] = movesOn(mode, game)
    .map((move) => ({ move: towardsMatch(game, move), cells: cellsShown(lesson, game, move) }))
    .sort((a, b) => b.cells.length - a.cells.length);
  return best?.cells.length > 0 ? best : null;
}

/**
 * Of the things on this board that are still to learn, one that a move shows comes first. A Daily
 * Level can bring a newcomer several at once, so next comes the one that its first goal is about.
 */
export function teachingFor(mode: Mode, game: LevelGame, learner: Learner): Teaching | null {
  const due = LESSONS.filter((lesson) => isDue(learner, nameOf(lesson)) && lesson.isIn(game)).map(
    (lesson) => ({ lesson, demonstration: demonstrate(lesson, mode, game) }),
  );
  const isGoal = ({ lesson }: Teaching): number => Number(lesson.id === game.state.goals[0].type);
  due.sort((a, b) => isGoal(b) - isGoal(a));
  return due.find(({ demonstration }) => demonstration) ?? due.at(0) ?? null;
}
