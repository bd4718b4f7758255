import { beforeEach, expect, test } from 'vitest';
import { openGame } from '../../../src/app/open-game';
import { parseRoute, printRoute } from '../../../src/platform/links/routes';
import { begin, freshBrowser, openTab, play } from '../storage/tabs';

let store;

function open(hash) {
  const { signal } = new AbortController();
  const opener = { route: parseRoute(hash), answers: {}, store, signal, tell() {} };
  return openGame(opener, async () => {});
}

beforeEach(async () => {
  freshBrowser();
  ({ store } = await openTab());
});

test.each([
  // On a rare board one move wins the level, which would leave nothing to resume.
  ['#/expedition?level=01&seed=a', '#/expedition?level=1', '1'],
  ['#/battle?class=Mage&depth=03&kit=01', '#/battle?class=mage&depth=3', 'mage 3 1'],
  ['#/puzzle?number=055', '#/puzzle?number=55', 'number=55'],
])('a game begun at %s is resumed at %s', async (typed, plain, setup) => {
  await play((await open(typed)).game.session.journal, 1);
  expect((await open(plain)).game?.session.journal).toMatchObject({ length: 1, origin: { setup } });
});

test.each([
  ['expedition', '01', '#/expedition?level=1', '#/expedition?level=1'],
  ['expedition', ' 1', '#/expedition?level=01', '#/expedition?level=1'],
  ['battle', 'mage 00 1', '#/battle?class=mage', '#/battle'],
])('a save of %s that holds "%s" is resumed at %s', async (mode, setup, hash, again) => {
  await play(await begin(store, mode, { origin: { ranked: true, setup } }), 1);
  const { game } = await open(hash);
  expect(game?.session.journal.length).toBe(1);
  expect(printRoute(game.again)).toBe(again);
});
