import { parseArgs } from 'node:util';
import { MODES } from '../platform/modes';
import { findLink } from '../platform/links/find-link';
import { sharedQueryIn } from '../platform/links/routes';
import { InputError, messageOf, quoteWhole } from '../engine/input-error';
import { verifySharedGame, type SharedBattle, type SharedBoardGame } from '../platform/links/open';

function parseLink(args: string[]): string {
  try {
    const { positionals } = parseArgs({ args, allowPositionals: true });
    if (positionals.length === 1) return positionals[0];
  } catch (error) {
    throw new InputError(messageOf(error));
  }
  throw new InputError("Give one link, in quotes: gemmatch verify 'LINK'.");
}

function describeBoardGame({ record, scores, outcome }: SharedBoardGame): string[] {
  return [
    `Score: ${scores.at(-1) ?? 0}`,
    `Mode: ${MODES[record.mode].name}`,
    `Seed: ${quoteWhole(record.seed)}`,
    `Moves: ${scores.length}, all legal`,
    `Finished: ${outcome === null ? 'no' : 'yes'}`,
  ];
}

/** A link from version 0.1 names no depth, kit or room. */
function describeBattle(battle: SharedBattle): string[] {
  const { classId, seed, outcome, fightsWon, depth, kit, room } = battle;
  const where = room === undefined ? '' : ` in room ${room}`;
  return [
    'A Battle link holds no moves, so its result cannot be verified.',
    `Class: ${classId}`,
    ...(depth === undefined ? [] : [`Depth: ${depth}`]),
    ...(kit === undefined ? [] : [`Kit: ${kit + 1}`]),
    `Seed: ${quoteWhole(seed)}`,
    `Claimed: ${outcome === 'gaveUp' ? 'given up' : outcome}${where}, fights won: ${fightsWon}`,
  ];
}

export async function verify(args: string[]): Promise<void> {
  const query = sharedQueryIn(await findLink(parseLink(args)));
  if (query === null) {
    throw new InputError('This is not a link to a shared game: it has no #/replay or #/challenge.');
  }
  const shared = await verifySharedGame(query);
  const lines = shared.type === 'board' ? describeBoardGame(shared) : describeBattle(shared);
  console.log(lines.join('\n'));
}
