import { parseArgs } from 'node:util';
import { MODES } from '../modes/registry';
import { InputError, messageOf, quoteWhole } from '../rules/input-error';
import { queryOf } from '../share/fields';
import { verifySharedGame, type SharedBattle, type SharedBoardGame } from '../share/open';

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

function describeBattle({ classId, seed, outcome, fightsWon }: SharedBattle): string[] {
  return [
    'A Battle link holds no moves, so its result cannot be verified.',
    `Class: ${classId}`,
    `Seed: ${quoteWhole(seed)}`,
    `Claimed: ${outcome}, fights won: ${fightsWon}`,
  ];
}

export async function verify(args: string[]): Promise<void> {
  const shared = await verifySharedGame(queryOf(parseLink(args)));
  const lines = shared.type === 'board' ? describeBoardGame(shared) : describeBattle(shared);
  console.log(lines.join('\n'));
}
