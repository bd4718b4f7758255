import { render, screen, waitFor } from '@testing-library/svelte';
import userEvent from '@testing-library/user-event';
import { beforeEach, expect, test, vi } from 'vitest';
import { markLearnt } from '../../../src/kit/lessons';
import StartAgain from '../../../src/pages/settings/StartAgain.svelte';
import { begin, freshBrowser, openTab, play, stored } from '../../platform/storage/tabs';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const dialog = (name) => screen.getByRole('dialog', { name });

async function showWithProgress() {
  const tab = await openTab();
  await play(await begin(tab.store, 'zen'), 3);
  markLearnt(tab.store, 'swap');
  await tab.store.flush();
  render(StartAgain, { store: tab.store });
  return tab;
}

async function eraseAndConfirm() {
  for (const name of ['Erase all progress', 'Erase', 'Erase for good']) await press(name);
}

beforeEach(freshBrowser);

test('the lessons can be shown again, which changes nothing else', async () => {
  const { store } = await showWithProgress();
  const { profile, settings } = store.getSnapshot();
  await press('Show the lessons again');
  expect(screen.getByText(/The lessons will show again/)).toBeInTheDocument();

  await store.flush();
  const reopened = (await openTab()).store.getSnapshot();
  expect([reopened.profile, reopened.settings]).toEqual([profile, { ...settings, seen: [] }]);
});

test('a tab that has not heard of that does not mark the old lessons learnt again', async () => {
  const { store } = await showWithProgress();
  const other = await openTab();
  await press('Show the lessons again');
  await store.flush();
  markLearnt(other.store, 'another');
  await other.store.flush();
  expect((await stored()).settings.data.seen).toEqual(['another']);
});

test('erasing offers a backup and asks twice, with the focus on keeping each time', async () => {
  await showWithProgress();
  const before = await stored();
  await press('Erase all progress');
  expect(dialog('Erase all progress?')).toContainElement(
    screen.getByRole('button', { name: 'Export backup' }),
  );
  await waitFor(() =>
    expect(screen.getByRole('button', { name: 'Keep my progress' })).toHaveFocus(),
  );

  await press('Erase');
  expect(dialog('Erase it for good?')).toHaveTextContent('cannot be undone');
  await waitFor(() =>
    expect(screen.getByRole('button', { name: 'Keep my progress' })).toHaveFocus(),
  );
  await press('Keep my progress');
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(await stored()).toEqual(before);
});

test('it leaves nothing of the game’s, even as the page closes, and all of other sites’', async () => {
  const { store, page, close } = await showWithProgress();
  localStorage.setItem('gemmatch:medals', '{}');
  localStorage.setItem('blog:theme', 'dark');
  await eraseAndConfirm();
  await waitFor(() => expect(localStorage.getItem('gemmatch:medals')).toBeNull());

  page.dispatchEvent(new Event('focus'));
  store.changeSettings({ muted: true });
  await store.flush();
  close();
  expect(await stored()).toEqual({});
  expect([localStorage.length, localStorage.getItem('blog:theme')]).toEqual([1, 'dark']);
});

test('if the database refuses, it says so, and the game goes on saving', async () => {
  const { store } = await showWithProgress();
  const before = await stored();
  vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(() => {
    throw new DOMException('Refused.', 'UnknownError');
  });
  await eraseAndConfirm();
  expect(await screen.findByText(/Nothing was erased/)).toBeInTheDocument();
  expect(await stored()).toEqual(before);

  store.changeSettings({ muted: true });
  await store.flush();
  expect((await stored()).settings.data.muted).toBe(true);
});
