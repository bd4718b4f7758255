import { afterEach, describe, expect, it, vi } from 'vitest';

const KEYFRAMES = [{ opacity: 0 }, { opacity: 1 }];
const CHROME = 'AppleWebKit/537.36 Chrome/130.0 Safari/537.36';

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

/** The modules as they load in that browser, and an element that records its animations. */
async function openIn(userAgent, hasLinear) {
  vi.resetModules();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('navigator', { userAgent });
  vi.stubGlobal('CSS', { supports: () => hasLinear });
  const started = [];
  const element = {
    animate: (_, timing) => started[started.push({ timing, cancel: vi.fn() }) - 1],
  };
  const { animate } = await import('../../../src/kit/animation/animate');
  const { runDeferred, expectPicture } = await import('../../../src/kit/animation/picture');
  const play = (motion) => animate(element, { keyframes: KEYFRAMES, duration: 200, ...motion });
  return { play, runDeferred, expectPicture, started };
}

describe('in Chromium', () => {
  it('folds the wait into the easing of an animation that has already started', async () => {
    const { play, expectPicture, started } = await openIn(CHROME, true);
    const due = performance.now() + 90;
    expectPicture(due - 90, 90);
    play({ delay: 30 });
    const [{ timing, startTime }] = started;
    const [from, to] = timing.easing
      .match(/[\d.]+(?=%)/g)
      .map((percent) => startTime + (percent * timing.duration) / 100);
    expect(startTime).toBeLessThan(performance.now());
    expect(timing.delay).toBeUndefined();
    expect(from).toBeCloseTo(due + 30, 1);
    expect(to).toBeCloseTo(due + 230, 1);
  });

  it('leaves the start of a step that is running late to the next frame', async () => {
    const { play, expectPicture, started } = await openIn(CHROME, true);
    vi.advanceTimersByTime(1000);
    expectPicture(performance.now() - 20, 90);
    play();
    expectPicture(performance.now() - 40, 90);
    play();
    expect(started.map(({ startTime }) => startTime !== undefined)).toEqual([true, false]);
  });

  it('leaves the start of an answer to a touch to the next frame', async () => {
    const { play, started } = await openIn(CHROME, true);
    play();
    expect(started[0].startTime).toBeUndefined();
  });

  it('cancels a motion in the first frame after its end, and not before', async () => {
    const { play, runDeferred, started } = await openIn(CHROME, true);
    play();
    vi.advanceTimersByTime(199);
    runDeferred();
    vi.advanceTimersByTime(200);
    expect(started[0].cancel).not.toHaveBeenCalled();
    runDeferred();
    expect(started[0].cancel).toHaveBeenCalled();
  });

  it('leaves nothing running if no step follows', async () => {
    const { play, started } = await openIn(CHROME, true);
    play({ duration: 900 });
    play();
    vi.advanceTimersByTime(2000);
    for (const { cancel } of started) expect(cancel).toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
  });
});

it.each([
  ['Safari', 'AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15', true],
  ['an old Chrome', CHROME, false],
])('in %s, waits as long by a plain delay', async (_, userAgent, hasLinear) => {
  const { play, expectPicture, started } = await openIn(userAgent, hasLinear);
  const due = performance.now() + 90;
  expectPicture(due - 90, 90);
  play({ delay: 30, curve: [0.4, 0, 1, 1] });
  const [{ timing, startTime }] = started;
  expect(startTime + timing.delay).toBe(due + 30);
  expect(timing).toMatchObject({
    duration: 200,
    easing: 'cubic-bezier(0.4,0,1,1)',
    fill: 'backwards',
  });
});
