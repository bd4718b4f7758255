/** Reads a link's query into a record, without playing it. */
import type { Move } from '../../engine/board';
import { TIME_GRAIN, type Command } from '../../engine/commands';
import type { ModeId } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import { parseSeed } from '../../engine/notation';
import type { GameRecord } from '../../engine/record';
import type { GameResult } from '../mode-definition';
import { allModes, findMode } from '../modes';
import { packedPart, readFields, type Fields } from './fields';
import { checkMoveCount } from './link';
import { cutShort, damaged, required, wholeNumber } from './link-errors';
import { packedLength, unpackMoves, unpackNumbers, unpackText } from './packing';

export type LinkedGame =
  | { readonly type: 'board'; readonly record: GameRecord; readonly unreadable: number | null }
  | ({ readonly type: 'result' } & GameResult);

/** Every earlier version opens: the only rules that have changed belong to links that hold no moves. */
function readVersion(fields: Fields): number {
  const version = fields.get('v');
  if (!version) throw cutShort('v');
  const named = findMode(fields.get('mode'));
  // With no mode to go by, any version in use passes, and the mode is what is reported.
  const latest = Math.max(...(named ? [named] : allModes()).map((mode) => mode.rulesVersion));
  if (/^[1-9]\d*$/.test(version) && Number(version) <= latest) return Number(version);
  throw new InputError({ type: 'unknownVersion', text: version, latest });
}

function parseMoves(fields: Fields): (Move | null)[] {
  const [text] = required(fields, 'moves').split('-');
  // Both are checked, and before any unpacking, so that no link can cause much work.
  checkMoveCount(Math.floor((text.length * 3) / 4));
  const count = wholeNumber(fields, 'count');
  checkMoveCount(count);

  const moves = unpackMoves(text);
  if (text.length === packedLength(count)) return moves;
  if (moves.length < count) {
    throw new InputError({ type: 'movesMissing', found: moves.length, count });
  }
  throw new InputError({ type: 'extraMoves', count });
}

function parseBoardGame(fields: Fields, mode: ModeId, seed: string): LinkedGame {
  const moves = parseMoves(fields);
  const times = fields.get('times');
  const grains = times === undefined ? null : unpackNumbers(times.replaceAll('-', ''));
  if (grains && grains.length !== moves.length) throw new InputError({ type: 'timesDiffer' });

  const commands: Command[] = [];
  for (const [index, move] of moves.entries()) {
    if (move === null) break;
    commands.push({ type: 'swap', move, ...(grains && { spent: grains[index] * TIME_GRAIN }) });
  }
  const unreadable = commands.length < moves.length ? commands.length + 1 : null;
  const end = unreadable === null ? fields.get('end') : undefined;
  if (end === 'finish') commands.push({ type: 'finish' });

  const setup = fields.get('setup');
  const record = {
    mode,
    seed,
    ...(setup !== undefined && { setup: unpackText(setup) }),
    ...(end === 'limit' && { moveLimit: moves.length }),
    commands,
  };
  return { type: 'board', record, unreadable };
}

/** `unreadable` numbers the first move that is no move at all. The record stops before it. */
export function parseQuery(query: string): LinkedGame {
  const fields = new Map([...readFields(query)].map(([name, text]) => [name, packedPart(text)]));
  const version = readVersion(fields);
  const name = required(fields, 'mode');
  const seed = parseSeed(unpackText(required(fields, 'seed')));
  const mode = findMode(name);
  if (mode === undefined) throw damaged('mode', name);
  if (mode.listPage) throw new InputError({ type: 'noReplays', text: name });
  if (!mode.results) return parseBoardGame(fields, mode.id, seed);
  return { type: 'result', ...mode.results.read(fields, seed, version) };
}
