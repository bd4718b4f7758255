/** How much a level asks for, and what each clear brings towards it. */
import type { Board, Cell } from '../../../engine/board';
import type { ClearedEvent } from '../../../engine/events';
import { draftOf } from '../../../engine/game';
import type { Step } from '../../../engine/step';
import type { Terrain } from '../../../engine/terrain';
import { explodes, type Face, type Tile } from '../../../engine/tile';
import type { LevelEvent } from './events';
import type { Goal, LevelGame, LevelState, ObstacleGoal, OrderedSpecial, Tracked } from './level';

export interface Gain {
  readonly amount: number;
  readonly cells: readonly Cell[];
}

function amountOnBoard({ type }: ObstacleGoal, board: Board, terrain: Terrain): number {
  if (type === 'frost') return terrain.frost.reduce((sum, layers) => sum + layers, 0);
  if (type === 'chained') return terrain.chains.length;
  return board.filter((tile) => tile?.kind === type).length;
}

export function track(goal: Goal, board: Board, terrain: Terrain): Tracked {
  const count = 'count' in goal ? goal.count : amountOnBoard(goal, board, terrain);
  return { ...goal, count, left: count };
}

const oneEach = (cells: readonly Cell[] = []): Gain => ({ amount: cells.length, cells });

/** Whether a tile is of the kind that an order of specials asks for. */
export function isOrdered(ordered: OrderedSpecial, tile: Face | null): boolean {
  return ordered === 'special' ? explodes(tile) : tile?.kind === ordered;
}

function broughtBy(goal: Tracked, cleared: ClearedEvent): Gain {
  const cellsOf = (test: (tile: Tile) => boolean): Cell[] =>
    cleared.cells.filter((_, index) => test(cleared.tiles[index]));
  switch (goal.type) {
    case 'gems':
      return {
        amount: cleared.byColour[goal.colour],
        cells: cellsOf(({ colour }) => colour === goal.colour),
      };
    case 'make':
      return oneEach(
        cleared.made.filter(({ face }) => isOrdered(goal.kind, face)).map(({ cell }) => cell),
      );
    case 'setOff':
      return oneEach(cellsOf((tile) => isOrdered(goal.kind, tile)));
    case 'chain':
      return { amount: Math.max(0, cleared.chain - (goal.count - goal.left)), cells: [] };
    case 'frost':
      return oneEach(cleared.wear?.thawed);
    case 'chained':
      return oneEach(cleared.wear?.freed);
    default:
      return oneEach(cellsOf(({ kind }) => kind === goal.type));
  }
}

/** Never more than is left of the goal. */
export function gainOf(goal: Tracked, cleared: ClearedEvent): Gain {
  const { amount, cells } = broughtBy(goal, cleared);
  return { amount: Math.min(amount, goal.left), cells };
}

export function advanceGoals(game: LevelGame, cleared: ClearedEvent): Step<LevelState> {
  const events: LevelEvent[] = [];
  const goals = game.state.goals.map((goal, index) => {
    const { amount, cells } = gainOf(goal, cleared);
    if (amount === 0) return goal;
    events.push({ type: 'goalAdvanced', goal: index, amount, cells });
    if (amount === goal.left) events.push({ type: 'goalMet', goal: index });
    return { ...goal, left: goal.left - amount };
  });
  if (events.length === 0) return { game, events };
  const next = draftOf(game);
  next.state = { ...game.state, goals };
  return { game: next, events };
}

export const areGoalsMet = ({ goals }: LevelState): boolean =>
  goals.every(({ left }) => left === 0);
