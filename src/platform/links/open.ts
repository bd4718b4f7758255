import { download } from '../download';
import { MODES } from '../modes';
import type { Profile } from '../profile/profile';
import { isDay, type Day } from '../../engine/calendar';
import type { Outcome } from '../../engine/game';
import { InputError, quote } from '../../engine/input-error';
import type { GameRecord } from '../../engine/record';
import { printQuery, type BattleResult } from './link';
import { damaged, parseQuery } from './parse';
import { positionsOf } from './recount';

export interface SharedBoardGame {
  readonly type: 'board';
  readonly record: GameRecord;
  /** The score after each swap, worked out from the moves. */
  readonly scores: readonly number[];
  /** Null if the link stops before the game did. */
  readonly outcome: Outcome | null;
  /** The query as GemMatch writes it, the same however the link was mangled on its way. */
  readonly key: string;
}

export type SharedBattle = { readonly type: 'battle' } & BattleResult;
export type SharedGame = SharedBoardGame | SharedBattle;

export interface Access {
  readonly today: Day;
  readonly dailyScores: Profile['dailyScores'];
}

/** A sound link that would spoil a Daily which the player has yet to finish. */
export class SpoilerError extends InputError {}

/** The length of a run under rules 1 and 2. Not read from the content, which may be retuned. */
const FIGHTS = 7;
const ROOMS = 15;

function isPossible({ outcome, fightsWon, room }: SharedBattle): boolean {
  const won = outcome === 'victory';
  if (room === undefined) return won ? fightsWon === FIGHTS : fightsWon < FIGHTS;
  return won
    ? room === ROOMS && fightsWon > 0 && fightsWon <= room
    : fightsWon <= Math.min(room, ROOMS - 1);
}

function checkRange(name: string, value: number, least: number, most: number): void {
  if (value < least || value > most) throw damaged(`its ${name} is not from ${least} to ${most}`);
}

async function checkBattle(battle: SharedBattle): Promise<SharedBattle> {
  const { classes, depths } = (await download(import('../../modes/battle/content'))).CONTENT;
  const { classId, depth = 0, kit = 0, room = 1 } = battle;
  const heroClass = classes.find(({ id }) => id === classId);
  if (!heroClass) throw damaged(`${quote(classId)} is not a class`);
  checkRange('depth', depth, 0, depths.length);
  checkRange('kit', kit + 1, 1, heroClass.kits.length);
  checkRange('room', room, 1, ROOMS);
  if (!isPossible(battle)) throw damaged('its result does not fit the fights that it counts');
  return battle;
}

/** Plays a link's moves again. Throws InputError with the cause if the link is bad. */
export async function verifySharedGame(query: string): Promise<SharedGame> {
  const linked = parseQuery(query);
  if (linked.type === 'battle') return checkBattle(linked);

  const { record, unreadable } = linked;
  const entry = MODES[record.mode];
  if (entry.dated && !isDay(record.seed)) {
    throw damaged(`${quote(record.seed)} is not a date`);
  }
  const scores: number[] = [];
  let outcome: Outcome | null = null;
  for (const game of positionsOf(await entry.load(), record)) {
    if (game.moves > scores.length) scores.push(game.score);
    outcome = game.outcome;
  }
  if (unreadable !== null) {
    throw new InputError(`Move ${unreadable} of this link is not legal. It is not a swap at all.`);
  }
  // The limit was chosen by whoever set the challenge, so it ends a game as Finish does.
  if (record.moveLimit !== undefined) outcome ??= 'finished';
  return { type: 'board', record, scores, outcome, key: printQuery(record) };
}

/** As `verifySharedGame`, but a Daily that the player can still attempt stays shut. */
export async function openSharedGame(query: string, access: Access): Promise<SharedGame> {
  const shared = await verifySharedGame(query);
  if (shared.type === 'battle' || !MODES[shared.record.mode].dated) return shared;

  const day = shared.record.seed;
  if (day < access.today || day in access.dailyScores) return shared;
  throw new SpoilerError(
    day === access.today
      ? "This is today's Daily. The link opens once your own attempt is over."
      : `This is the Daily of ${day}, which has not begun where you are. ` +
          'The link opens once your own attempt is over.',
  );
}
