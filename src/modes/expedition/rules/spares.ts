/** After a win, the moves that were not needed go off as Flames. */
import { CELLS } from '../../../engine/board';
import { openDice, shuffled } from '../../../engine/random';
import type { Step } from '../../../engine/step';
import { createTile } from '../../../engine/tile';
import type { LevelGame, LevelState } from './level';

/** Few enough that their blasts seldom overlap, so each spare move is worth about the same. */
const FLAMES_AT_ONCE = 3;

export const movesLeftIn = ({ moves, state }: LevelGame): number =>
  state.moveLimit - moves - state.sparesFired;

export function lightSpares(game: LevelGame): Step<LevelState> {
  const { terrain, streams, state } = game;
  const spent = Math.min(FLAMES_AT_ONCE, movesLeftIn(game));
  const dice = openDice(streams.battle);
  const gems = CELLS.filter(
    (cell) => game.board[cell]?.kind === 'plain' && !terrain?.chains.includes(cell),
  );
  const cells = shuffled(dice, gems).slice(0, spent);
  const board = game.board.map((tile, cell) =>
    tile?.kind === 'plain' && cells.includes(cell)
      ? createTile(tile.id, { kind: 'flame', colour: tile.colour })
      : tile,
  );
  return {
    game: {
      ...game,
      board,
      trigger: cells.length > 0 ? { type: 'blast', cells } : null,
      streams: { ...streams, battle: dice.stream() },
      state: { ...state, sparesFired: state.sparesFired + spent },
    },
    events: [{ type: 'sparesLit', cells }],
  };
}
