/** `window.open` is replaced throughout, so no test here reaches any site. */
import { screen } from '@testing-library/svelte';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ADDRESS_KEY } from '../../../src/pages/inspector/stately';
import { CHAIN, inspect, press, rest, startAt, swap, view } from './open';

const ORIGIN = 'http://127.0.0.1:9';
const TREE = [
  'App',
  'address',
  'visibility',
  'claim',
  'Session',
  'Turn',
  'Writer',
  'Claim',
  'Language',
];
let popup, app, unmount;

beforeEach(async () => {
  popup = { closed: false, postMessage: vi.fn() };
  vi.spyOn(window, 'open').mockImplementation(() => popup);
  sessionStorage.setItem(ADDRESS_KEY, `${ORIGIN}/`);
  app = await startAt(CHAIN.address);
  ({ unmount } = inspect(app));
  await view('Links');
});
afterEach(() => void vi.restoreAllMocks());

const connect = () => press('Connect to Stately (outside site)');
const posted = (type) =>
  popup.postMessage.mock.calls.map(([sent]) => sent).filter((sent) => sent.type === type);

function greet(from = {}) {
  const greeting = { data: { type: '@statelyai.connected' }, source: popup, origin: ORIGIN };
  window.dispatchEvent(Object.assign(new Event('message'), greeting, from));
}

async function link() {
  await connect();
  greet();
  await screen.findByText(/^Connected to/);
}

it('opens nothing until it is asked, and says that the site is an outside one', () => {
  expect(screen.getByText(/an outside site, in a new window/)).toBeVisible();
  expect(window.open).not.toHaveBeenCalled();
});

it('says so when the pop-up is blocked', async () => {
  popup = null;
  await connect();
  expect(screen.getByText(/blocked the pop-up/)).toBeVisible();
});

it('says so when the device is offline', async () => {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  await connect();
  expect(screen.getByText(/This device is offline/)).toBeVisible();
  expect(window.open).not.toHaveBeenCalled();
});

it.each([
  'https://example.test/',
  'http://localhost.example.test/',
  'http://localhost:1@example.test/',
  'nonsense',
])('takes no other address than one on this device: %s', async (address) => {
  sessionStorage.setItem(ADDRESS_KEY, address);
  await connect();
  expect(screen.getByText(/is not a page on this device/)).toBeVisible();
  expect(window.open).not.toHaveBeenCalled();
});

it('answers only the window that it opened, at the origin that it opened', async () => {
  await connect();
  greet({ source: window });
  greet({ origin: 'https://example.test' });
  await vi.dynamicImportSettled();
  expect(popup.postMessage).not.toHaveBeenCalled();
  greet();
  await screen.findByText(/^Connected to/);
  expect(new Set(popup.postMessage.mock.calls.map(([, origin]) => origin))).toEqual(
    new Set([ORIGIN]),
  );
});

it('introduces the running actors again to a page that was reloaded', async () => {
  await link();
  greet();
  await vi.dynamicImportSettled();
  expect(posted('@xstate.actor').map(({ name }) => name)).toEqual([...TREE, ...TREE]);
  swap(app, CHAIN.move);
  expect(posted('@xstate.event').map(({ event }) => event.type)).toEqual([
    'SWAP',
    'SWAP',
    'accepted',
  ]);
});

it('gives each actor its id and parent, and each snapshot its children and tags', async () => {
  await link();
  const actors = Object.fromEntries(posted('@xstate.actor').map((actor) => [actor.name, actor]));
  expect(JSON.parse(actors.address.definition)).toEqual({ id: 'address' });
  expect(actors.Session.parentId).toBe(actors.App.sessionId);
  expect(actors.Turn.parentId).toBe(actors.Session.sessionId);
  expect(actors.Session.snapshot.children).toMatchObject({ turn: { id: 'turn' } });
  swap(app, CHAIN.move);
  const { snapshot } = posted('@xstate.snapshot').findLast(
    ({ sessionId }) => sessionId === actors.Turn.sessionId,
  );
  expect(snapshot).toMatchObject({ value: { busy: 'swapping' }, tags: ['busy'], children: {} });
});

it('counts the changes that are waiting to be stored, and does not send what is in them', async () => {
  await link();
  app.store.changeSettings({ seen: ['a private matter'] });
  expect(posted('@xstate.snapshot').at(-1).snapshot.context.queue).toBe('1 changes');
  await app.store.flush();
  expect(JSON.stringify(popup.postMessage.mock.calls)).not.toContain('a private matter');
});

it('introduces actors that start later, children included', async () => {
  await link();
  app.send({ type: 'NEW_GAME' });
  const later = () => posted('@xstate.actor').slice(TREE.length);
  await vi.waitUntil(() => later().length === 3, { timeout: 60_000 });
  const [task, session, turn] = later();
  expect(task).toMatchObject({ name: 'openGame', parentId: app.actor.sessionId });
  expect(session).toMatchObject({ name: 'Session', parentId: app.actor.sessionId });
  expect(turn).toMatchObject({ name: 'Turn', sessionId: app.session.turn.sessionId });
});

it.each([
  ['it is disconnected', () => press('Disconnect from Stately')],
  ['the inspector closes', () => unmount()],
])('sends nothing more once %s', async (_, end) => {
  await link();
  await end();
  swap(app, CHAIN.move);
  expect(popup.postMessage).toHaveBeenLastCalledWith({ type: '@statelyai.disconnected' }, ORIGIN);
});

it('leaves the game running if a message cannot be sent', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await link();
  popup.postMessage.mockImplementation(() => {
    throw new Error('No room');
  });
  swap(app, CHAIN.move);
  await rest(app);
  expect(app.session.game.chain).toBe(3);
  expect(logged).toHaveBeenCalled();
  popup.postMessage.mockReset();
});
