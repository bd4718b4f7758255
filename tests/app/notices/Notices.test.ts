import { act, fireEvent, render, screen } from '@testing-library/svelte';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import Notices from '../../../src/app/notices/Notices.svelte';
import { STAY } from '../../../src/app/notices/notice';
import { watchForUpdates } from '../../../src/platform/offline/updates.svelte';
import { EMPTY_PROFILE } from '../../../src/platform/profile/profile';
import { homeScreenApp } from '../../pages/settings/share-sheet';
import { begin, fillDisk, freshBrowser, openTab, plant, play } from '../../platform/storage/tabs';
import { resume } from '../../platform/storage/tabs';
import { eventually } from '../../support/screen';

beforeEach(() => {
  freshBrowser();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => vi.useRealTimers());

async function showNotices() {
  const { store } = await openTab();
  render(Notices, { store });
  return store;
}

const notices = () => screen.getByRole('region', { name: 'Notices' });
const button = (name) => screen.getByRole('button', { name });
const pass = (milliseconds) => act(() => vi.advanceTimersByTimeAsync(milliseconds));
const earn = (store, earned) =>
  act(() => store.restore([{ type: 'gain', profile: { ...EMPTY_PROFILE, ...earned } }]));

async function changeASetting(store) {
  store.changeSettings({ shake: !store.getSnapshot().settings.shake });
  await act(store.flush);
}

it('shows new achievements one at a time, briefly, and leaves the focus alone', async () => {
  const store = await showNotices();
  await earn(store, {
    bestChain: 5,
    totals: { 'made:star': 5 },
    unlocked: { stargazer: '2026-01-01' },
  });
  expect(notices()).toHaveTextContent(/^$/);

  await act(async () => play(await begin(store, 'classic'), 1));
  await act(store.flush);
  expect(notices()).toHaveTextContent(/^Achievement Ripple Effect$/);
  await pass(STAY.achievement);
  expect(notices()).toHaveTextContent(/^Achievement Combo Master$/);
  await pass(STAY.achievement);
  expect(notices()).toHaveTextContent(/^$/);
  expect(document.body).toHaveFocus();
});

it('hands the focus back when a notice is dismissed', async () => {
  const store = await showNotices();
  const playing = document.body.appendChild(document.createElement('button'));
  onTestFinished(() => playing.remove());
  fillDisk();
  await changeASetting(store);
  playing.focus();
  await act(() => button('Dismiss').focus());
  await fireEvent.click(button('Dismiss'));
  expect(playing).toHaveFocus();
});

it('tells of each spell without storage, keeps a small reminder, and tells of its end', async () => {
  const store = await showNotices();
  for (let spell = 0; spell < 2; spell++) {
    const makeRoom = fillDisk();
    await changeASetting(store);
    expect(notices()).toHaveTextContent('Storage is full');
    expect(button('Export')).toBeInTheDocument();
    await fireEvent.click(button('Dismiss'));
    expect(notices()).toHaveTextContent(/^Not saving$/);

    makeRoom();
    await changeASetting(store);
    expect(notices()).toHaveTextContent('Saving works again.');
    await pass(STAY.news);
  }
});

it('tells of damaged and newer saves, and waits while the focus is on it', async () => {
  await plant('timed', { format: 99 });
  await plant('zen', 'junk');
  const store = await showNotices();
  await act(() => resume(store, 'zen'));
  await act(() => button('Dismiss').focus());
  await pass(10 * STAY.trouble);
  expect(notices()).toHaveTextContent('newer version of GemMatch');
  await fireEvent.click(button('Dismiss'));
  expect(notices()).toHaveTextContent('Your saved Zen game was damaged');
});

it('offers to save an export for which the share sheet wants another press', async () => {
  const { device, share } = homeScreenApp('NotAllowedError');
  const store = await showNotices();
  vi.stubGlobal('navigator', device);
  fillDisk();
  await changeASetting(store);
  await fireEvent.click(button('Export'));
  await fireEvent.click(await eventually(() => button('Save')));
  expect(share).toHaveBeenCalledTimes(2);
  expect(notices()).toHaveTextContent(/^Not saving$/);
});

describe('a new version', () => {
  const worker = () =>
    Object.assign(new EventTarget(), { scriptURL: './sw.js', postMessage: vi.fn() });

  async function register(workers) {
    const registration = Object.assign(new EventTarget(), workers);
    const serviceWorker = Object.assign(new EventTarget(), {
      controller: workers.active ?? null,
      register: async () => registration,
      getRegistration: async () => registration,
    });
    const reload = vi.fn();
    vi.stubGlobal('navigator', { serviceWorker });
    vi.stubGlobal('location', { href: 'https://example.org/', pathname: '/', reload });
    onTestFinished(watchForUpdates());
    await showNotices();
    await pass(0);
    const handOverTo = (active) => {
      Object.assign(registration, { active, waiting: null });
      return act(() => serviceWorker.dispatchEvent(new Event('controllerchange')));
    };
    return { handOverTo, reload };
  }

  it('waits until the player accepts it, and reloads once it has taken over', async () => {
    const waiting = worker();
    const { reload } = await register({ active: worker(), waiting });
    expect(waiting.postMessage).not.toHaveBeenCalled();
    await fireEvent.click(button('Update'));
    await pass(0);
    expect(waiting.postMessage).toHaveBeenCalledWith({ type: 'SKIP_WAITING' }, expect.anything());
    expect(reload).not.toHaveBeenCalled();
    Object.assign(waiting, { state: 'activated' }).dispatchEvent(new Event('statechange'));
    expect(reload).toHaveBeenCalledOnce();
  });

  it('is offered, not forced, when another tab has accepted it', async () => {
    const { handOverTo, reload } = await register({ active: worker() });
    await handOverTo(worker());
    expect(reload).not.toHaveBeenCalled();
    await fireEvent.click(button('Update'));
    expect(reload).toHaveBeenCalledOnce();
  });

  it('is not what the very first service worker is', async () => {
    const waiting = worker();
    const { handOverTo } = await register({ waiting });
    await handOverTo(waiting);
    expect(notices()).toHaveTextContent(/^$/);
  });
});
