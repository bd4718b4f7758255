import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ensureChromium, findQuickChromium } from '../../scripts/browsers';

/** The programs on a pretended Debian machine. */
const programs = vi.hoisted(() => new Set<string>());

vi.mock('node:child_process');
vi.mock('@playwright/test', () => ({ chromium: { executablePath: () => '/cache/chrome' } }));
vi.mock('node:fs', () => ({
  constants: {},
  existsSync: (path: string) => path === '/etc/debian_version',
  accessSync: () => {},
  statSync: (path: string) => ({ isFile: () => programs.has(path) }),
}));

function installing(installer: RegExp, program: string) {
  vi.mocked(execFileSync).mockImplementation((command, args) => {
    if (installer.test([command, args].flat().join(' '))) programs.add(program);
    return '';
  });
}

beforeEach(() => {
  programs.clear();
  vi.stubEnv('PATH', '/opt/bin:/usr/bin');
  for (const name of ['CHROMIUM_PATH', 'CHROME_PATH', 'CHROME_BIN']) vi.stubEnv(name, '');
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

afterEach(() => {
  vi.resetAllMocks();
  vi.unstubAllEnvs();
});

it('uses the Chrome on PATH, and installs nothing', () => {
  programs.add('/usr/bin/google-chrome');
  expect(ensureChromium()).toBe('/usr/bin/google-chrome');
  expect(execFileSync).not.toHaveBeenCalled();
});

it('prefers the one that a variable names, and fails if that is wrong', () => {
  programs.add('/usr/bin/chromium').add('/home/chrome');
  vi.stubEnv('CHROMIUM_PATH', '/home/chrome');
  expect(ensureChromium()).toBe('/home/chrome');
  vi.stubEnv('CHROMIUM_PATH', '/home/typo');
  expect(ensureChromium).toThrow('CHROMIUM_PATH names /home/typo, which is not a program.');
});

it('runs the tests in the headless shell where there is one, unless another is named', () => {
  programs.add('/usr/bin/chromium');
  expect(findQuickChromium()).toBe('/usr/bin/chromium');
  programs.add('/usr/bin/chromium-headless-shell');
  expect(findQuickChromium()).toBe('/usr/bin/chromium-headless-shell');
  vi.stubEnv('CHROMIUM_PATH', 'chromium');
  expect(findQuickChromium()).toBe('/usr/bin/chromium');
});

it("installs Debian's when root", () => {
  vi.spyOn(process, 'getuid').mockReturnValue(0);
  installing(/^apt-get install .* chromium/, '/usr/bin/chromium');
  expect(ensureChromium()).toBe('/usr/bin/chromium');
});

it("installs Playwright's for anyone else", () => {
  vi.spyOn(process, 'getuid').mockReturnValue(1000);
  installing(/playwright.* install .*chromium/, '/cache/chrome');
  expect(ensureChromium()).toBe('/cache/chrome');
  expect(execFileSync).toHaveBeenCalledOnce();
});

it('says what to install when nothing works', () => {
  vi.mocked(execFileSync).mockImplementation(() => {
    throw new Error('No network');
  });
  expect(ensureChromium).toThrow(/apt-get install chromium.*CHROMIUM_PATH/);
});
