/** Mounts the board or the whole app in jsdom, and reads it as a person or a screen reader would. */
import { act, cleanup, configure, getConfig, render, screen } from '@testing-library/svelte';
import { within } from '@testing-library/svelte';
import userEvent, { PointerEventsCheckLevel } from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { expect, onTestFinished, vi } from 'vitest';
import { createActor } from 'xstate';
import App from '../../src/app/App.svelte';
import { startApp } from '../../src/app/start-app.svelte';
import { legalMoves } from '../../src/engine/moves';
import { parseBoard, printMove } from '../../src/engine/notation';
import { expectPicture, runDeferred } from '../../src/kit/animation/picture';
import { delayOf } from '../../src/kit/animation/timing';
import { APP } from '../../src/kit/app';
import Board from '../../src/kit/board/Board.svelte';
import { viewSession } from '../../src/kit/session/session.svelte';
import { practice } from '../../src/modes/arcade/rules/practice';
import { DEFAULT_SETTINGS } from '../../src/platform/profile/settings';
import { createPacer } from '../../src/platform/session/pacer';
import { sessionInput, sessionLogic } from '../../src/platform/session/session';
import { memoryJournal } from '../../src/platform/storage/saved-game';
import { openStore } from '../../src/platform/storage/store';

export const grid = () => screen.getByRole('grid', { name: 'Board' });
export const cell = (name) => screen.getByRole('gridcell', { name: new RegExp(`^${name},`) });
export const button = (name) => screen.getByRole('button', { name });
export const lastSpoken = () => screen.getByRole('log').lastElementChild?.textContent;
export const shownScore = () => Number(document.querySelector('[data-score]').dataset.score);

export function shownBoard() {
  const rowText = (row) => [...row.children].map(({ dataset }) => dataset.tile).join('');
  return [...document.querySelectorAll('[data-state] [role=row]')].map(rowText).join('/');
}

/**
 * Timers and the date are faked, and move only through `wait`, so no test depends on how fast the
 * machine is. IndexedDB's and imports' own turns of the event loop stay real.
 */
export function useFakeTime() {
  const toFake = ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'];
  vi.useFakeTimers({
    toFake: [...toFake, 'requestAnimationFrame', 'cancelAnimationFrame', 'Date', 'performance'],
  });
  // Testing Library moves fake timers past its own waits only if it finds Jest's.
  vi.stubGlobal('jest', { advanceTimersByTime: vi.advanceTimersByTime });
  onTestFinished(() => {
    // The next test's clock starts again from zero.
    runDeferred(Infinity);
    expectPicture(0, 0);
    vi.useRealTimers().unstubAllGlobals();
  });
  // No style sheet is loaded here, so looking up `pointer-events` for each click would find nothing.
  return userEvent.setup({ delay: null, pointerEventsCheck: PointerEventsCheckLevel.Never });
}

export const wait = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));

/** Long enough to mean a hang on any machine. */
const HANG = Number(process.env.TEST_WAIT ?? 40_000);

const realSetTimeout = setTimeout;

/** A failed query describes the whole page, which takes far longer than the query. */
function briefly(look) {
  const usual = { ...getConfig() };
  configure({
    getElementError: (text) => new Error(text),
    _disableExpensiveErrorDiagnostics: true,
  });
  try {
    return look();
  } finally {
    configure(usual);
  }
}

/** Retries while imports and storage finish, without moving the clock. */
export async function eventually(look) {
  const deadline = vi.getRealSystemTime() + HANG;
  for (let pause = 0; vi.getRealSystemTime() < deadline; pause = Math.min(pause + 1, 20)) {
    try {
      return briefly(look);
    } catch {
      await new Promise((resolve) => realSetTimeout(resolve, pause));
      await wait(0);
    }
  }
  return look();
}

export const find = (role, name) => eventually(() => screen.getByRole(role, { name }));

export async function rest() {
  const board = document.querySelector('[data-state]');
  while (board?.isConnected && !/^(idle|selected|gameOver)/.test(board.dataset.state))
    await wait(5);
}

/** A real session chart with no app above it, and nothing stored. */
export function sessionOn(game, { mode = practice, settings: changes = {} } = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const pacer = createPacer();
  const logic = sessionLogic(pacer, (name, turn) => delayOf(name, settings.speed, turn));
  const input = sessionInput(mode, memoryJournal(game, { ranked: false }), settings);
  const actor = createActor(logic, { input, clock: pacer }).start();
  onTestFinished(() => void actor.stop());
  return viewSession(actor, () => settings);
}

/** The `context` for rendering a part that opens a sandbox in the app's tree. */
export function appContext(store) {
  history.replaceState(null, '', '/#/help');
  const app = startApp(store);
  onTestFinished(() => {
    cleanup();
    app.stop();
  });
  return new Map([[APP, app]]);
}

/** The board alone, on a Practice position. */
export function renderBoard(board, options) {
  const user = useFakeTime();
  const session = sessionOn(practice.start('', board), options);
  render(Board, { session });
  return { user, session };
}

const expectScreen = () => screen.getByRole('main');

/** The whole app at an address, with an empty database and instant motion. */
export async function renderApp(hash, { now } = {}) {
  const user = useFakeTime();
  if (now) vi.setSystemTime(now);
  vi.stubGlobal('indexedDB', new IDBFactory());
  history.replaceState(null, '', `/${hash}`);
  const store = await openStore();
  store.changeSettings({ speed: 'instant' });
  render(App, { store });
  await eventually(expectScreen);
  return { user, store };
}

/** Closes the page and opens it again, with the same database. Gives the new page's store. */
export async function reload(store, hash = location.hash, meanwhile = async () => {}) {
  cleanup();
  await store.flush();
  await meanwhile();
  history.replaceState(null, '', `/${hash}`);
  const reopened = await openStore();
  render(App, { store: reopened });
  await eventually(expectScreen);
  return reopened;
}

export async function goTo(hash) {
  const before = document.querySelector('[data-tile-id]') ?? document.querySelector('h1');
  history.pushState(null, '', `/${hash}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
  await eventually(() => {
    expect(before).not.toBeInTheDocument();
    expectScreen();
  });
}

export async function swap(user, move) {
  for (const name of move.split('-'))
    await user.click(document.querySelector(`[data-cell=${name}]`));
  await rest();
}

export const playFirstMove = (user) =>
  swap(user, printMove(legalMoves(parseBoard(shownBoard()))[0]));

export const inDialog = async (name) => within(await find('dialog', name));
