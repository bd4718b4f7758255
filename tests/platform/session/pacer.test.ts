import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createPacer, MOST_CAUGHT_UP } from '../../../src/platform/session/pacer';

let lag;

beforeEach(() => {
  vi.useFakeTimers({ now: 0, toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  lag = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + lag);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

/** When the second of two delays of 100 ms ends, if the timer of the first is so late. */
function endAfterLateness(lateness) {
  const pacer = createPacer();
  let end;
  pacer.setTimeout(() => pacer.setTimeout(() => (end = performance.now()), 100), 100);
  lag = lateness;
  vi.runAllTimers();
  return end;
}

it('makes up for a timer that is a little late', () => {
  expect(endAfterLateness(MOST_CAUGHT_UP)).toBe(200);
});

it('moves the schedule after a long stall, and does not rush what follows', () => {
  expect(endAfterLateness(1000)).toBe(1200 - MOST_CAUGHT_UP);
});

it('ends no delay while it is held, and gives each its whole length afterwards', () => {
  const [pacer, action] = [createPacer(), vi.fn()];
  pacer.setTimeout(action, 100);
  const letGo = pacer.hold();
  vi.advanceTimersByTime(5000);
  letGo();
  vi.advanceTimersByTime(99);
  expect(action).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(action).toHaveBeenCalledOnce();
});
