import { InputError } from '../../engine/input-error';
import type { GameHistory } from '../../engine/journal';
import type { GameRecord } from '../../engine/record';
import { moveLimitOf } from '../links/challenge';
import { modeOf } from '../modes';

export interface RecordProblem {
  readonly type: 'movesLost';
}

declare module '../../engine/problem' {
  interface ProblemKinds {
    record: RecordProblem;
  }
}

/** What Review and Share work from, for the game on screen and for one in Statistics alike. */
export async function gameRecordOf(history: GameHistory): Promise<GameRecord> {
  const { length, game, origin } = history;
  const commands = await history.commands();
  if (commands.length < length) throw new InputError({ type: 'movesLost' });
  const { rules, mode, seed } = game;
  const { setup, challenge } = origin;
  const record = { rules, mode, seed, ...(setup !== undefined && { setup }), commands };
  if (challenge === undefined) return record;

  const moveLimit = await moveLimitOf(history);
  // A game in an endless mode can only end by Finish, so reaching the move limit is recorded as one.
  const finishes = game.outcome === 'movesSpent' && modeOf(mode).isEndless;
  return {
    ...record,
    moveLimit,
    commands: finishes ? [...commands, { type: 'finish' }] : commands,
  };
}
