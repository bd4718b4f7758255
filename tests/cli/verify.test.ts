import { afterEach, expect, test, vi } from 'vitest';
import { complaintAbout } from '../../src/cli/complaint';
import { verify } from '../../src/cli/verify';
import { printBattleLink } from '../../src/modes/battle/results';
import { printLink } from '../../src/platform/links/link';
import { playedGame } from '../platform/links/games';
import { complaintFrom } from '../support/complaints';

afterEach(() => vi.restoreAllMocks());

async function printed(...args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  await verify(args);
  return String(log.mock.lastCall?.[0]);
}

const { record, game } = await playedGame('daily', '2026-12-25');
const link = `https://example.org/games/?fbclid=1${printLink('challenge', record)}`;

const wrapped = `Beat this!\n> ${link.slice(0, 120)}\n> ${link.slice(120)}\nGood luck`;

test.each([link, `<${link}>.`, encodeURIComponent(link), wrapped])(
  'prints the score of %s',
  async (text) => {
    expect((await printed(text)).split('\n')).toEqual([
      `Score: ${game.score}`,
      'Mode: Daily',
      'Seed: "2026-12-25"',
      'Moves: 30, all legal',
      'Finished: yes',
    ]);
  },
);

test('calls a challenge that was played to its limit finished', async () => {
  const { record } = await playedGame('classic', 'short', { moves: 6 });
  expect(await printed(printLink('challenge', record))).toContain('Finished: no');
  const answer = printLink('challenge', { ...record, moveLimit: 6 });
  expect(await printed(answer)).toContain('Moves: 6, all legal\nFinished: yes');
  expect(await printed(printLink('replay', { ...record, moveLimit: 7 }))).toContain('Finished: no');
});

test('quotes the names in a link, and says which score is only a claim', async () => {
  const sender = { name: 'Bo\nScore: 9\x1b"', mark: 'b' };
  const reply = { name: 'Ann', mark: 'a', score: 120, counts: true };
  const text = await printed(printLink('challenge', record, { sender, reply }));
  expect(text.split('\n').slice(5)).toEqual([
    'From: "Bo Score: 9 \\""',
    `Answers: 120 by "Ann", on the sender's word`,
  ]);
});

test('names the first move that is not legal', async () => {
  const commands = [...record.commands, record.commands[0]];
  expect(await complaintFrom(printed(printLink('replay', { ...record, commands })))).toMatch(
    /^Move 31 of this link, \w\d-\w\d, cannot be played. The game is over.$/,
  );
});

test('says that a Battle result is only a claim', async () => {
  const run = { rules: 2, classId: 'mage', seed: 's', depth: 3, kit: 1, room: 9, fightsWon: 5 };
  expect((await printed(printBattleLink({ ...run, outcome: 'defeat' }))).split('\n')).toEqual([
    'A Battle link holds no moves, so its result cannot be verified.',
    'Class: mage',
    'Depth: 3',
    'Kit: 2',
    'Seed: "s"',
    'Claimed: defeat in room 9, fights won: 5',
  ]);
});

test('reads a Battle link from version 0.1 as that version did', async () => {
  const released = '#/replay?v=1&mode=battle&seed=s&class=rogue&won=7&result=victory';
  expect((await printed(released)).split('\n')).toEqual([
    'A Battle link holds no moves, so its result cannot be verified.',
    'Class: rogue',
    'Seed: "s"',
    'Claimed: victory, fights won: 7',
  ]);
});

test('keeps control codes in a seed away from the terminal', async () => {
  const text = await printed(printLink('replay', { mode: 'zen', seed: '\x1b\x9b', commands: [] }));
  expect(text).toContain('Seed: "\\u001b\\u009b"');
});

test.each([
  [[], 'Give one link'],
  [[link, link], 'Give one link'],
  [['--fast'], "Unknown option '--fast'"],
  [['https://example.org/'], 'There is no GemMatch link'],
  [['#/zen'], 'not a link to a shared game'],
])('refuses the arguments %j', async (args, cause) => {
  expect(complaintAbout(await printed(...args).catch((error) => error))).toContain(cause);
});
