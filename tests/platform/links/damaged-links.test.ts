/** Every kind of link that the game prints, through all that chat apps and mail do to links. */
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDays } from '../../../src/engine/calendar';
import { printBoard } from '../../../src/engine/notation';
import { classic } from '../../../src/modes/arcade/rules/classic';
import { printBattleLink } from '../../../src/modes/battle/results';
import { printSetup } from '../../../src/modes/battle/rules/setup';
import { PUZZLES } from '../../../src/modes/puzzles/content/sets';
import { findLink } from '../../../src/platform/links/find-link';
import { printLink } from '../../../src/platform/links/link';
import { parseQuery } from '../../../src/platform/links/parse';
import { parseRoute, printRoute, sharedQueryIn } from '../../../src/platform/links/routes';
import { playedGame } from './games';

const RUNS = { seed: 20_261_231, numRuns: 2000 };
const SITE = 'https://example.org/gems/';

const AWKWARD = ['%', '%41', '%2541', '.', '!', ')', '-', '&amp;', '+', ' ', '\n', 'Z0020', 'a'];
const seeds = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), minLength: 1 }),
);
const anySeed = fc.option(seeds, { nil: undefined });
const days = fc.nat(2000).map((count) => addDays('2024-01-01', count));
const runs = fc.record({
  classId: fc.constantFrom('mage', 'warrior', 'rogue'),
  depth: fc.nat(10),
  kit: fc.nat(1),
});

/** A link, and what it must open. */
const routeTo = (mode, setups, seed = fc.constant(undefined)) =>
  fc
    .record({ type: fc.constant('mode'), mode: fc.constant(mode), setup: setups, seed })
    .map((route) => ({ hash: printRoute(route), meant: { ...route } }));

const records = await Promise.all(
  ['classic', 'zen', 'timed', 'daily', 'practice'].map(async (mode) => {
    const setup = mode === 'practice' ? printBoard(classic.start('a').board) : undefined;
    return (await playedGame(mode, '2026-01-05', { moves: 12, setup })).record;
  }),
);
records.push({ ...records[0], moveLimit: 12 }, { ...records[0], commands: [] });

const none = fc.constant(undefined);
const links = fc.oneof(
  ...['classic', 'zen', 'timed'].map((mode) => routeTo(mode, none, anySeed)),
  routeTo('daily', fc.option(days, { nil: undefined })),
  routeTo('battle', runs.map(printSetup), anySeed),
  routeTo('expedition', fc.integer({ min: 1, max: 50 }).map(String), anySeed),
  routeTo(
    'practice',
    seeds.map((seed) => printBoard(classic.start(seed).board)),
    anySeed,
  ),
  routeTo(
    'puzzle',
    days.map((day) => `date=${day}`),
  ),
  routeTo('puzzle', fc.constantFrom(...PUZZLES.map(({ number }) => `number=${number}`))),
  routeTo('puzzle', fc.constantFrom(...PUZZLES.map(({ board }) => `board=${board}`))),
  fc.constantFrom('stats', 'settings', 'help', 'open', 'expedition', 'puzzles').map((page) => ({
    hash: printRoute({ type: 'page', page, query: '' }),
    meant: { page },
  })),
  fc
    .tuple(fc.constantFrom('replay', 'challenge'), fc.constantFrom(...records), seeds)
    .map(([kind, played, seed]) => {
      const record = { ...played, seed };
      return {
        hash: printLink(kind, record),
        meant: { kind, type: 'board', record, unreadable: null },
      };
    }),
  fc.tuple(runs, seeds).map(([run, seed]) => {
    const result = { ...run, rules: 3, seed, room: 9, fightsWon: 5, outcome: 'defeat' };
    return {
      hash: printBattleLink(result),
      meant: { kind: 'replay', type: 'result', mode: 'battle', ...result },
    };
  }),
);

function opened(route) {
  const query = sharedQueryIn(route);
  if (query !== null) return { kind: route.page ?? route.type, ...parseQuery(query) };
  return route.type === 'page' ? { page: route.page } : route;
}

/** A kind of damage, named so that a failure says what was done. */
const damage = (name, choices, apply) =>
  choices.map((choice) => ({
    apply: (hash) => apply(hash, choice),
    [fc.toStringMethod]: () => `${name} ${JSON.stringify(choice)}`,
  }));
const perhaps = (damages) => fc.option(damages, { freq: 2 });
const afterMark = (hash, change) => hash.replace(/(?<=\?).*/s, change);
const insert = (text, at, more) => text.slice(0, at) + more + text.slice(at);

const reordered = damage(
  'rotate parameters',
  fc.tuple(fc.nat(9), fc.boolean()),
  (hash, [by, flip]) =>
    afterMark(hash, (query) => {
      const parts = flip ? query.split('&').reverse() : query.split('&');
      return parts.map((_, index) => parts[(index + by) % parts.length]).join('&');
    }),
);
const trackedBefore = damage('prepend', fc.constantFrom('utm_medium=social&'), (hash, text) =>
  afterMark(hash, (query) => text + query),
);
const trackedAfter = damage(
  'append',
  fc.constantFrom('&utm_source=chat&v=7&bad=%', '?fbclid=Iw-AR_0', '?s=20', '#ref=mail'),
  (hash, text) => hash + text,
);
const ENCODERS = {
  query: (hash) => afterMark(hash, encodeURIComponent),
  hash: (hash) => `#${encodeURIComponent(hash.slice(1))}`,
  percents: encodeURI,
  html: (hash) => hash.replaceAll('&', '&amp;'),
};
const encoded = damage(
  'encode',
  fc.array(fc.constantFrom(...Object.keys(ENCODERS)), { minLength: 1, maxLength: 4 }),
  (hash, names) => names.reduce((text, name) => ENCODERS[name](text), hash),
);
const decoded = damage('decode', fc.constant('once'), (hash) => decodeURIComponent(hash));
const trimmed = damage('drop', fc.constant('punctuation'), (hash) => hash.replace(/[\W_]+$/, ''));
const ENDINGS = [
  '.',
  '...',
  ',',
  '!',
  '?',
  ':',
  ';',
  ')',
  ').',
  ']',
  '>',
  '"',
  "'",
  '”',
  '…',
  '*_~',
];
const punctuated = damage(
  'append',
  fc.constantFrom(...ENDINGS, '%E2%80%9D', '%22', '%20try%20it', '。'),
  (hash, text) => hash + text,
);
const broken = (breaks) =>
  damage('break', fc.tuple(fc.nat(), fc.constantFrom(...breaks)), (hash, [at, text]) =>
    insert(hash, 1 + (at % hash.length), text),
  );

const inTurn = (...damages) => fc.tuple(...damages.map(perhaps));
const suffer = (hash, damages) => damages.reduce((text, each) => each?.apply(text) ?? text, hash);

it('prints no link that ends in punctuation', () => {
  fc.assert(
    fc.property(links, ({ hash }) => void expect(hash).toMatch(/^[!-~]+[A-Za-z0-9]$/)),
    RUNS,
  );
});

it('opens the same board from a damaged address', () => {
  const damages = inTurn(
    decoded,
    trimmed,
    reordered,
    trackedBefore,
    broken(['\n', '\r\n']),
    encoded,
    trackedAfter,
    punctuated,
  );
  fc.assert(
    fc.property(links, damages, ({ hash, meant }, done) => {
      expect(opened(parseRoute(suffer(hash, done)))).toEqual(meant);
    }),
    RUNS,
  );
});

it('opens the same board from a damaged link in a pasted message', async () => {
  // Not both reordered and broken: the rest of a seed on a line of its own can pass for a word.
  const damages = fc.oneof(
    inTurn(decoded, trimmed, reordered, trackedBefore, encoded, trackedAfter),
    inTurn(trackedBefore, encoded, trackedAfter, broken(['\n', '\r\n> ', ' \n  '])),
  );
  const messages = fc.constantFrom(
    ...ENDINGS.map((ending) => `Try this: LINK${ending}`),
    'LINK',
    'GemMatch Daily 2026-12-01\nSilver medal, 4,470 points\n▂▃█▄▄▂\n3 days in a row\nLINK\n',
    'It is (LINK), I think.',
    'Look: <LINK>\n\n2 days left',
    '“LINK”',
    '[my game](LINK)',
    '<a href="LINK">my game</a>',
    'LINK\nThanks',
    'LINK\n3 days in a row',
    'LINK\n😀',
    'See https://example.org/#/blog/7 and LINK\nhttps://example.org/?a=1',
  );
  await fc.assert(
    fc.asyncProperty(links, damages, messages, async ({ hash, meant }, done, message) => {
      const text = message.replace('LINK', () => SITE + suffer(hash, done));
      expect(opened(await findLink(text))).toEqual(meant);
    }),
    RUNS,
  );
});
