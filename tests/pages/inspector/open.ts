/** The real app chart and sessions, with the inspector beside them and no screen. */
import 'fake-indexeddb/auto';
import { cleanup, render, screen, within } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { flushSync } from 'svelte';
import { onTestFinished, vi } from 'vitest';
import { waitFor } from 'xstate';
import { startApp } from '../../../src/app/start-app.svelte';
import { parseMove } from '../../../src/engine/notation';
import Inspector from '../../../src/pages/inspector/Inspector.svelte';
import { openStore } from '../../../src/platform/storage/store';

/** On this seed, the move sets off a chain of three. */
export const CHAIN = { address: '#/practice?seed=f', move: 'd2-d1' };

/** With `saved`, the game is played that far and stored before the app starts, as for a reload. */
export async function startAt(address, saved?) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  history.replaceState(null, '', `/${address}`);
  const store = await openStore();
  store.changeSettings({ speed: 'instant' });
  if (saved) {
    await store.open(saved.mode, { takeOver: true, onLost() {} });
    store.begin(saved.mode, saved, { ranked: false });
    await store.flush();
  }
  const app = startApp(store);
  onTestFinished(() => {
    cleanup();
    app.stop();
  });
  await waitFor(app.actor, (snapshot) => !snapshot.hasTag('opening'));
  await store.flush();
  return app;
}

export function inspect(app) {
  const onclose = vi.fn();
  return { ...render(Inspector, { app, onclose }), onclose };
}

export const press = (name) => userEvent.click(screen.getByRole('button', { name }));
export const view = (name) => userEvent.click(screen.getByRole('radio', { name }));

export function swap(app, move) {
  app.session.send({ type: 'SWAP', move: parseMove(move) });
  flushSync();
}

export async function rest({ session }) {
  await waitFor(session.turn, (snapshot) => !snapshot.hasTag('busy'));
  flushSync();
}

export async function play(app, command) {
  app.session.send({ type: 'COMMAND', command });
  await rest(app);
}

const lit = (selector) => [
  ...screen.getByRole('group', { name: /diagram$/ }).querySelectorAll(selector),
];
export const litState = () =>
  lit('.active')
    .map((box) => box.dataset.node)
    .join();
export const litOnTheWay = () => lit('.visited').map((box) => box.dataset.node);
export const litLabels = () =>
  lit('.taken').map((arrow) =>
    [...arrow.querySelectorAll('text')].map((line) => line.textContent).join(' '),
  );

export const logRows = () =>
  within(screen.getByRole('list', { name: /^Events/ })).queryAllByRole('listitem');
