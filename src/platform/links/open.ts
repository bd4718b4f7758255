import { isDay, type Day } from '../../engine/calendar';
import type { Outcome } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import type { GameRecord } from '../../engine/record';
import type { GameResult } from '../mode-definition';
import { loadRules, modeOf } from '../modes';
import type { Profile } from '../profile/profile';
import { printQuery } from './link';
import { parseQuery } from './parse';
import { readPeople, type Person, type Reply } from './people';
import { positionsOf } from './recount';

export interface SharedBoardGame {
  readonly type: 'board';
  readonly record: GameRecord;
  /** The score after each swap, worked out from the moves. */
  readonly scores: readonly number[];
  /** Null if the link stops before the game did. */
  readonly outcome: Outcome | null;
  readonly sender: Person;
  readonly reply?: Reply;
  /** The query as GemMatch writes it, however the link was mangled on its way, less any reply. */
  readonly key: string;
}

export type SharedGame = SharedBoardGame | ({ readonly type: 'result' } & GameResult);

/** Plays a link's moves again. Throws InputError with the cause if the link is bad. */
export async function verifySharedGame(query: string): Promise<SharedGame> {
  const linked = parseQuery(query);
  if (linked.type === 'result') {
    (await modeOf(linked.mode).load()).checkResult?.(linked);
    return linked;
  }

  const { record, unreadable } = linked;
  if (modeOf(record.mode).isDated && !isDay(record.seed)) {
    throw new InputError({ type: 'seedNotADay', text: record.seed });
  }
  const scores: number[] = [];
  let outcome: Outcome | null = null;
  for (const game of positionsOf(await loadRules(record.mode), record)) {
    if (game.moves > scores.length) scores.push(game.score);
    outcome = game.outcome;
  }
  if (unreadable !== null) {
    throw new InputError({ type: 'unreadableMove', number: unreadable });
  }
  // The limit was chosen by whoever set the challenge, so it ends a game as Finish does.
  if (record.moveLimit !== undefined) outcome ??= 'finished';
  const { sender, reply } = readPeople(query);
  const key = printQuery(record, { sender });
  return { type: 'board', record, scores, outcome, sender, reply, key };
}

/** As `verifySharedGame`, but a game that the player has yet to attempt stays shut. */
export async function openSharedGame(
  query: string,
  profile: Profile,
  today: Day,
): Promise<SharedGame> {
  const shared = await verifySharedGame(query);
  const { mode, seed } = shared.type === 'board' ? shared.record : shared;
  modeOf(mode).guardLink?.(seed, profile, today);
  return shared;
}
