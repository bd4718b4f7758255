import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildIfStale } from './rebuild';

/**
 * For `npm install --global GIT_URL`, npm prepares a temporary clone with a second npm, which
 * inherits `--global` and so links the clone into the global folder. The first npm then unpacks
 * through that link and deletes the clone, which leaves no command. A real folder mends that.
 */
function mendGlobalGitInstall(): void {
  const here = realpathSync('.');
  const isSecondNpm = '_PACOTE_NO_PREPARE_' in process.env;
  const isGlobal =
    process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global';
  if (!isGlobal || isSecondNpm || !basename(here).startsWith('git-clone')) return;

  const place = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'gemmatch');
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== here)
    return;
  unlinkSync(place);
  mkdirSync(place);
}

buildIfStale();
mendGlobalGitInstall();
