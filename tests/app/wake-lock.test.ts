import { expect, onTestFinished, test, vi } from 'vitest';
import { AWAKE_FOR } from '../../src/app/wake-lock.svelte';
import {
  button,
  cell,
  find,
  goTo,
  playFirstMove,
  renderApp,
  shownScore,
  wait,
} from '../support/screen';

/** Gives the browser a wake lock, and the test a count of those that are held. */
function provideWakeLock() {
  const locks = [];
  const request = vi.fn(async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  });
  navigator.wakeLock = { request };
  onTestFinished(() => void delete navigator.wakeLock);
  const held = async () => (await wait(0), locks.filter(({ released }) => !released).length);
  return { request, locks, held };
}

test('the screen stays awake during a game, but not under the menu or on another page', async () => {
  const { held } = provideWakeLock();
  const { user } = await renderApp('#/classic?seed=a');
  await playFirstMove(user);
  expect(await held()).toBe(1);

  await user.click(button('Menu'));
  expect(await held()).toBe(0);
  await user.keyboard('p');
  expect(await held()).toBe(1);
  await goTo('#/help');
  expect(await held()).toBe(0);
});

test('it may sleep after a few idle minutes, until the next press', async () => {
  const { held } = provideWakeLock();
  const { user } = await renderApp('#/zen?seed=a');
  await wait(AWAKE_FOR - 1000);
  expect(await held()).toBe(1);
  await wait(1000);
  expect(await held()).toBe(0);
  await user.click(cell('a1'));
  expect(await held()).toBe(1);
});

test('it may sleep on a result', async () => {
  const { held } = provideWakeLock();
  const { user } = await renderApp('#/timed?seed=a');
  await playFirstMove(user);
  expect(await held()).toBe(1);
  await wait(150_000);
  await find('dialog', 'Time’s Up');
  expect(await held()).toBe(0);
});

test('a lock that the browser refused, or took back, is asked for at the next press', async () => {
  const { request, locks, held } = provideWakeLock();
  request.mockRejectedValueOnce(new DOMException('', 'NotAllowedError'));
  const { user } = await renderApp('#/zen?seed=a');
  expect(await held()).toBe(0);
  await user.click(cell('a1'));
  expect(await held()).toBe(1);
  await locks[0].release();
  await user.click(cell('a1'));
  expect(await held()).toBe(1);
});

test('a browser with no wake lock plays as usual', async () => {
  const { user } = await renderApp('#/classic?seed=a');
  await playFirstMove(user);
  expect(navigator).not.toHaveProperty('wakeLock');
  expect(shownScore()).toBeGreaterThan(0);
});
