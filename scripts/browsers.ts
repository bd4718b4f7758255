import { execFileSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const CHROMIUM_VARIABLES = ['CHROMIUM_PATH', 'CHROME_PATH', 'CHROME_BIN'];
const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const HEADLESS_SHELL = 'chromium-headless-shell';
/** A bare server has none of the fonts that phones have, and the layout tests depend on them. */
const CHROMIUM_PACKAGES = [
  'chromium',
  HEADLESS_SHELL,
  'fonts-roboto-unhinted',
  'fonts-dejavu-core',
];
/** Where Chrome installs itself on systems that leave it off PATH. */
const CHROME_HOMES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/** The program that a variable names, else the first of the names on PATH. */
function findProgram(variables: readonly string[], names: readonly string[]): string | null {
  for (const variable of variables) {
    const named = process.env[variable];
    if (!named) continue;
    const found = [named, ...onPath(named)].find(isProgram);
    if (found) return found;
    throw new Error(`${variable} names ${named}, which is not a program.`);
  }
  return names.flatMap(onPath).find(isProgram) ?? null;
}

export function findChromium(): string | null {
  const elsewhere = [...CHROME_HOMES, chromium.executablePath()];
  return findProgram(CHROMIUM_VARIABLES, CHROMIUM_NAMES) ?? elsewhere.find(isProgram) ?? null;
}

/** The shell builds no toolbar or address bar for each test, and so is quicker. */
export const findQuickChromium = (): string | null =>
  findProgram(CHROMIUM_VARIABLES, [HEADLESS_SHELL]) ?? findChromium();

function attempt(program: string, args: readonly string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    execFileSync(program, args, { env, stdio: 'inherit' });
  } catch {
    console.error(`Failed: ${program} ${args.join(' ')}`);
  }
}

/** Does nothing unless this is root on Debian or a system like it. */
function installFromDebian(packages: readonly string[]): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.error(`Installing ${packages.join(', ')}…`);
  attempt('apt-get', ['update', '-qq']);
  attempt('apt-get', ['install', '-y', '-o', 'DPkg::Lock::Timeout=300', '-qq', ...packages]);
}

/** Finds a program, installing Debian's packages for it if it is missing and that can be done. */
export function ensureProgram(
  variable: string,
  names: readonly string[],
  packages: readonly string[],
): string {
  if (!findProgram([variable], names)) installFromDebian(packages);
  const found = findProgram([variable], names);
  if (found) return found;
  throw new Error(
    `These tests need ${names[0]}. Install it (on Debian: sudo apt-get install ` +
      `${packages.join(' ')}), or name it in ${variable}.`,
  );
}

export function ensureChromium(): string {
  if (!findChromium()) installFromDebian(CHROMIUM_PACKAGES);
  if (!findChromium()) {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    attempt(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  }
  const found = findChromium();
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium or Chrome, and none could be installed. Install one ' +
      '(on Debian: sudo apt-get install chromium), or name it in CHROMIUM_PATH.',
  );
}
