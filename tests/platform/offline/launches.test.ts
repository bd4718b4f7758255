import { expect, it, onTestFinished, vi } from 'vitest';
import { followLaunches } from '../../../src/platform/offline/launches';

const APP = 'https://example.org/game/';

/** An open window, with a launch queue that hands over `queued` as soon as it has a consumer. */
function openWindow(hash, { queued = [], arrival = 'navigate' } = {}) {
  let consumer;
  const launch = (path) => consumer({ targetURL: APP + path });
  const assign = vi.fn();
  vi.stubGlobal('location', { href: APP + hash, assign });
  vi.stubGlobal('performance', { getEntriesByType: () => [{ type: arrival }] });
  vi.stubGlobal('launchQueue', {
    setConsumer(next) {
      consumer = next;
      queued.splice(0).forEach(launch);
    },
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  followLaunches();
  return { launch, assign };
}

it('takes the open window to the mode of a shortcut', () => {
  const { launch, assign } = openWindow('#/zen');
  launch('#/daily');
  expect(assign).toHaveBeenCalledExactlyOnceWith(`${APP}#/daily`);
});

it('leaves the screen as it is when the app’s own icon is pressed', () => {
  const { launch, assign } = openWindow('#/practice');
  launch('');
  expect(assign).not.toHaveBeenCalled();
});

it('opens the address afresh when a shortcut names the one that is showing', () => {
  const navigate = vi.fn();
  addEventListener('hashchange', navigate, { once: true });
  openWindow('#/daily').launch('#/daily');
  expect(navigate).toHaveBeenCalledOnce();
});

it('does not follow an old shortcut again after a reload', () => {
  const { launch, assign } = openWindow('#/zen', { queued: ['#/daily'], arrival: 'reload' });
  launch('#/timed');
  expect(assign).toHaveBeenCalledExactlyOnceWith(`${APP}#/timed`);
});
