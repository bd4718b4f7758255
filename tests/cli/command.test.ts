import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { version } from '../../package.json';
import { packText } from '../../src/platform/links/packing';
import cases from '../engine/rule-cases.json';
import { startServing } from './serving';

const home = mkdtempSync(join(tmpdir(), 'gemmatch-'));
const COMMAND = join(home, 'dist-cli', 'gemmatch.js');
const PAGE = '<title>The game</title>';

beforeAll(async () => {
  const outDir = join(home, 'dist-cli');
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'silent', build: { outDir } });
  writeFileSync(join(home, 'package.json'), '{"type": "module"}');
  mkdirSync(join(home, 'dist'));
  writeFileSync(join(home, 'dist', 'index.html'), PAGE);
  writeFileSync(join(home, 'dist', 'sw.js'), '// A script');
});

afterAll(() => rmSync(home, { recursive: true }));

const gemmatch = (args: string[], input: string | Buffer = '') =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8', cwd: home });

async function serving(...args: string[]) {
  const server = await startServing(process.execPath, [COMMAND, ...args]);
  onTestFinished(server.stop);
  return server.url;
}

describe('gemmatch', () => {
  it('tells its version', () => {
    expect(gemmatch(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
  });

  it.each(['--help', 'trace -h', 'simulate --help'])('lists its commands for %s', (line) => {
    const { status, stdout } = gemmatch(line.split(' '));
    expect(status).toBe(0);
    expect(stdout).toMatch(/--port[^]*trace[^]*simulate[^]*verify/);
  });

  it.each([
    [['play'], '"play" is not a command'],
    [['constructor'], '"constructor" is not a command'],
    [['--prot', '80'], "Unknown option '--prot'"],
    [['--port'], "'--port <value>' argument missing"],
    [['--port', '-1'], "'--port' argument is ambiguous"],
    [['--port', 'eighty'], '--port takes a number from 0 to 65535, not "eighty"'],
    [['--port', '65536'], '--port takes a number'],
    [['--host', ''], '--host takes a name or an address'],
    [['trace', 'missing.jsonl'], '"missing.jsonl" does not exist'],
    [['trace', 'dist'], '"dist" is a folder'],
    [['trace', 'a', 'b'], 'trace reads one file'],
  ])('answers %j with one line and a failure', (args, message) => {
    const { status, stdout, stderr } = gemmatch(args);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^gemmatch: .+\n$/);
    expect(stderr).toContain(message);
  });
});

describe('input that is quoted back', () => {
  const CODES = '\x1b\x7f\x9b\u202e\u2066\u2028\u2029';
  const SHOWN = String.raw`\u001b\u007f\u009b\u202e\u2066\u2028\u2029`;
  const TEXT = `é👩‍👧${CODES}禅`;
  const link = (mode: string) => `#/replay?v=1&mode=${mode}&seed=${packText(TEXT)}&count=0&moves=`;

  it.each([
    ['a command', [TEXT]],
    ['an option', [`--${TEXT}`]],
    ['a port', ['--port', TEXT]],
    ['a stray argument', ['--port', '0', TEXT]],
    ['a missing file', ['trace', TEXT]],
    ['a file that the system refuses', ['trace', TEXT.repeat(20)]],
    ['an option of trace', ['trace', `--${TEXT}`]],
    ['a mode', ['simulate', '--mode', TEXT]],
    ['an option of simulate', ['simulate', `--${TEXT}`]],
    ['an option of verify', ['verify', `--${TEXT}`]],
    ['a date', ['verify', link('daily')]],
    ['a seed', ['verify', link('zen')]],
  ])('shows the control codes in %s as escapes, and the rest as typed', (_, args) => {
    const { stdout, stderr } = gemmatch(args);
    expect(stdout + stderr).toContain(`é👩‍👧${SHOWN}禅`);
    expect([...CODES].filter((code) => (stdout + stderr).includes(code))).toEqual([]);
  });

  it('leaves the answer of trace as one line of JSON', () => {
    const { stdout } = gemmatch(
      ['trace'],
      JSON.stringify({ board: cases.moves[0].board, move: TEXT }),
    );
    expect(JSON.parse(stdout).error).toContain(`"é👩‍👧${SHOWN}禅" is not a move`);
  });
});

describe('serving', () => {
  it('gives the game on loopback, at the address that it prints', async () => {
    const url = await serving('--port', '0');
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(`${url}?inspect`)).text()).toBe(PAGE);
    const { headers } = await fetch(`${url}sw.js`);
    expect(headers.get('content-type')).toBe('text/javascript');
    expect(headers.get('cache-control')).toBe('no-cache');
  });

  it('gives nothing else, and outlives odd requests', async () => {
    const url = await serving('--port', '0');
    for (const path of ['package.json', '..%2Fpackage.json', '%E0%A4%A', '%00']) {
      expect((await fetch(url + path)).status).toBe(404);
    }
    expect(await (await fetch(url, { headers: { range: 'bytes=9-2' } })).text()).toBe(PAGE);
  });

  it('stops at a busy port, and does not wander to another', async () => {
    const { port } = new URL(await serving('--port', '0'));
    const { status, stderr } = gemmatch(['--port', port]);
    expect(status).toBe(1);
    expect(stderr).toContain(`Port ${port} is in use`);
  });

  it('keeps its default port, since saves belong to it', () => {
    expect(gemmatch(['--help']).stdout).toContain('The default is 127.0.0.1, port 4366.');
  });
});

describe('trace', () => {
  const lines = cases.moves.map(({ board, move }) => JSON.stringify({ board, move }));
  const answersTo = (input: string | Buffer) => gemmatch(['trace'], input).stdout;

  it('answers each line with a line', () => {
    const { status, stdout } = gemmatch(['trace'], lines.join('\n'));
    const answers = stdout.trimEnd().split('\n');
    expect(status).toBe(0);
    expect(answers.map((line) => JSON.parse(line).steps[0]?.cleared)).toEqual(
      cases.moves.map(({ firstStep }) => firstStep?.cleared),
    );
  });

  it('reports a bad line, runs the rest, skips blank ones and fails', () => {
    const { status, stdout } = gemmatch(['trace'], `\n{"board"\n  \n${lines[0]}\n`);
    const [bad, good, ...others] = stdout.trimEnd().split('\n');
    expect(JSON.parse(bad)).toEqual({ error: expect.stringMatching(/^Line 2: .* is not JSON/) });
    expect([status, `${good}\n`, others]).toEqual([1, answersTo(lines[0]), []]);
  });

  it('reads a file as Windows PowerShell writes it', () => {
    writeFileSync(join(home, 'moves.jsonl'), `\uFEFF${lines.join('\r\n')}\r\n`, 'utf16le');
    expect(gemmatch(['trace', 'moves.jsonl']).stdout).toBe(answersTo(lines.join('\n')));
  });
});
