import { parseArgs } from 'node:util';
import { quoteWhole } from '../engine/input-error';
import { UsageError } from '../platform/cli/usage-error';
import { t } from '../platform/language/t';
import { findLink } from '../platform/links/find-link';
import { verifySharedGame, type SharedBoardGame } from '../platform/links/open';
import { readPeople } from '../platform/links/people';
import { sharedQueryIn } from '../platform/links/routes';
import { modeOf } from '../platform/modes';

function parseLink(args: string[]): string {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 1) return positionals[0];
  throw new UsageError("Give one link, in quotes: gemmatch verify 'LINK'.");
}

function describeBoardGame({ record, scores, outcome }: SharedBoardGame): string[] {
  return [
    `Score: ${scores.at(-1) ?? 0}`,
    `Mode: ${t(modeOf(record.mode).name)}`,
    `Seed: ${quoteWhole(record.seed)}`,
    `Moves: ${scores.length}, all legal`,
    `Finished: ${outcome === null ? 'no' : 'yes'}`,
  ];
}

/** Nothing, for a link that names nobody. */
function describePeople(query: string): string[] {
  const { sender, reply } = readPeople(query);
  const whose = reply?.name ? ` by ${quoteWhole(reply.name)}` : '';
  return [
    ...(sender.name ? [`From: ${quoteWhole(sender.name)}`] : []),
    ...(reply ? [`Answers: ${reply.score}${whose}, on the sender's word`] : []),
  ];
}

export async function verify(args: string[]): Promise<void> {
  const query = sharedQueryIn(await findLink(parseLink(args)));
  if (query === null) {
    throw new UsageError('This is not a link to a shared game: it has no #/replay or #/challenge.');
  }
  const shared = await verifySharedGame(query);
  const lines =
    shared.type === 'board'
      ? describeBoardGame(shared)
      : modeOf(shared.mode).results?.report(shared);
  console.log([...(lines ?? []), ...describePeople(query)].join('\n'));
}
