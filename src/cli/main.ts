#!/usr/bin/env node
import { version } from '../../package.json';
import { quote } from '../engine/input-error';
import type { Subcommand } from '../platform/cli/mode-cli';
import { UsageError } from '../platform/cli/usage-error';
import { complaintAbout } from './complaint';
import { HELP } from './help';
import { MODES } from './modes';
import { serve } from './serve';
import { simulate } from './simulate';
import { trace } from './trace';
import { verify } from './verify';

const SUBCOMMANDS = new Map<string, Subcommand['run']>(Object.entries({ trace, simulate, verify }));
for (const { subcommands = {} } of MODES) {
  for (const [name, { run }] of Object.entries(subcommands)) SUBCOMMANDS.set(name, run);
}

async function run(args: string[]): Promise<unknown> {
  const [name, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(version);
  if (name === undefined || name.startsWith('-')) return serve(args);
  const subcommand = SUBCOMMANDS.get(name);
  if (subcommand) return subcommand(rest);
  const known = [...SUBCOMMANDS.keys()].join(', ');
  throw new UsageError(`${quote(name)} is not a command. Use ${known}, or none to serve the game.`);
}

function fail(error: unknown): void {
  console.error(`gemmatch: ${complaintAbout(error)}`);
  process.exitCode = 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

await run(process.argv.slice(2)).catch(fail);
