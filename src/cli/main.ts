#!/usr/bin/env node
import { version } from '../../package.json';
import '../app/modes';
import { InputError, messageOf, quote } from '../engine/input-error';
import { puzzles } from '../modes/puzzles/cli/puzzles';
import { solve } from '../modes/puzzles/cli/solve';
import { HELP } from './help';
import { serve } from './serve';
import { simulate } from './simulate';
import { trace } from './trace';
import { verify } from './verify';

/** Takes the arguments after its name. It throws on bad input, or sets `process.exitCode`. */
type Subcommand = (args: string[]) => unknown;

const SUBCOMMANDS: Readonly<Record<string, Subcommand>> = {
  trace,
  simulate,
  verify,
  puzzles,
  solve,
};

async function run(args: string[]): Promise<unknown> {
  const [name, ...rest] = args;
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (name === '--version' || name === '-v') return console.log(version);
  if (name === undefined || name.startsWith('-')) return serve(args);
  if (Object.hasOwn(SUBCOMMANDS, name)) return SUBCOMMANDS[name](rest);
  const known = Object.keys(SUBCOMMANDS).join(', ');
  throw new InputError(`${quote(name)} is not a command. Use ${known}, or none to serve the game.`);
}

function fail(error: unknown): void {
  console.error(`gemmatch: ${messageOf(error)}`);
  process.exitCode = 1;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe once it has seen enough.
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});

await run(process.argv.slice(2)).catch(fail);
