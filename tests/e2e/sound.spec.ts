import type { Page } from '@playwright/test';
import { ROOM_EFFECTS } from '../../src/modes/battle/audio/run-effects';
import { enter, openAt } from '../modes/battle/e2e/support';
import { after, atReward } from '../modes/battle/ui/positions';
import { cellOf, openGame, playMoves, readScore } from './support/board';
import { expect, test } from './support/fixtures';

declare global {
  interface Window {
    devices: AudioContext[];
    tones: { at: number; type: string }[];
  }
}

/** Keeps hold of the real audio contexts that the game opens, and notes each tone that it starts. */
function listenIn(): void {
  window.devices = [];
  window.tones = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.devices.push(this);
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at = 0) {
    window.tones.push({ at, type: this.type });
    start.call(this, at);
  };
}

const deviceStates = (page: Page) => page.evaluate(() => window.devices.map(({ state }) => state));

/** The bass is the only square wave while the board is left alone. */
const bassStarts = (page: Page) =>
  page.evaluate(() => window.tones.filter(({ type }) => type === 'square').map(({ at }) => at));

async function startMusic(page: Page): Promise<void> {
  await page.addInitScript(listenIn);
  await openGame(page, '#/classic?seed=sound');
  expect(await deviceStates(page)).toEqual([]);
  await cellOf(page, 'a1').click();
  await expect.poll(() => bassStarts(page)).not.toEqual([]);
}

async function expectOneCopyOfTheMusic(page: Page): Promise<void> {
  await page.evaluate(() => (window.tones = []));
  await expect.poll(async () => (await bassStarts(page)).length).toBeGreaterThan(5);
  // No two notes of one bass line are closer than an eighth, a little over 0.2 s.
  const starts = (await bassStarts(page)).slice(2);
  const gaps = starts.slice(1).map((start, index) => start - starts[index]);
  expect(Math.min(...gaps)).toBeGreaterThan(0.2);
  expect(await deviceStates(page)).toEqual(['running']);
}

test(
  'sound comes back after an interruption, with one copy of the music',
  { tag: '@long' },
  async ({ page }) => {
    await startMusic(page);
    // As in a phone call, the device stops and will not start until it is handed back.
    await page.evaluate(async () => {
      const [device] = window.devices;
      device.resume = () => Promise.reject(new DOMException('In use', 'InvalidStateError'));
      await device.suspend();
    });
    await playMoves(page, 1);
    expect(await deviceStates(page)).toEqual(['suspended']);

    await page.evaluate(() => Reflect.deleteProperty(window.devices[0], 'resume'));
    await page.keyboard.press('Shift');
    await expectOneCopyOfTheMusic(page);
  },
);

test(
  'sound rests while the tab is hidden or the game is muted',
  { tag: '@long' },
  async ({ page }) => {
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await startMusic(page);
    await setHidden(true);
    await expect.poll(() => deviceStates(page)).toEqual(['suspended']);
    await setHidden(false);
    await expectOneCopyOfTheMusic(page);

    await page.getByRole('button', { name: 'Mute', exact: true }).click();
    await expect.poll(() => deviceStates(page)).toEqual(['suspended']);
  },
);

test('a fight’s drums are heard once, as the map gives way to the board', async ({ page }) => {
  const [first, second] = ROOM_EFFECTS.fight;
  /** The music has drums too, but none just this far apart. */
  async function timesHeard() {
    const drums = (await page.evaluate(() => window.tones)).filter(
      ({ type }) => type === first.wave,
    );
    const gaps = drums.flatMap((one) => drums.map((other) => other.at - one.at));
    return gaps.filter((gap) => Math.abs(gap - (second.at - first.at)) < 1e-9).length;
  }
  await page.addInitScript(listenIn);
  const game = after(atReward(0), { type: 'leave' });
  await openAt(page, game);
  await page.keyboard.press('Shift');
  await expect.poll(() => page.evaluate(() => window.tones)).not.toEqual([]);

  const lane = game.state.map.floors[1].findIndex(({ kind }) => kind === 'fight');
  await page.locator('[data-arriving]').waitFor({ state: 'detached' });
  await enter(page, game, { type: 'travel', lane });
  await expect.poll(timesHeard).toBe(1);
});

for (const [fault, breakAudio] of Object.entries({
  'has no Web Audio': () => Reflect.deleteProperty(window, 'AudioContext'),
  'has no device to give': () => {
    window.AudioContext = function () {
      throw new DOMException('No device', 'NotSupportedError');
    } as unknown as typeof AudioContext;
  },
})) {
  test(`the game plays in a browser that ${fault}`, async ({ page }) => {
    await page.addInitScript(breakAudio);
    const warning = page.waitForEvent('console', (message) => /without sound/.test(message.text()));
    await openGame(page, '#/classic?seed=sound');
    await playMoves(page, 2);
    await warning;
    expect(await readScore(page)).toBeGreaterThanOrEqual(60);
  });
}
