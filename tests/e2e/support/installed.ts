import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { startServing } from '../../cli/serving';
import { openGame, playMoves, readScore } from './board';

/** Runs a program as from a new terminal, without the settings that `npm test` hands down. */
export async function run(folder: string, program: string, ...args: string[]): Promise<string> {
  const inherited = /^npm_(package|lifecycle|command|config_local_prefix)/;
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !inherited.test(name)),
  );
  return (await promisify(execFile)(program, args, { cwd: folder, env })).stdout.trim();
}

/** Checks that the `gemmatch` in a folder of programs runs every mode's rules and serves the game. */
export async function expectWorkingCommand(page: Page, programs: string): Promise<void> {
  const command = join(programs, 'gemmatch');
  const trial = '--mode battle --class mage --bot random --games 1 --json'.split(' ');
  expect(JSON.parse(await run(programs, command, 'simulate', ...trial)).games).toBe(1);

  const server = await startServing(command, ['--port', '0']);
  try {
    await openGame(page, server.url);
    await playMoves(page, 1);
    expect(await readScore(page)).toBeGreaterThan(0);
    await page.context().close();
  } finally {
    await server.stop();
  }
}
