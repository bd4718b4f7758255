import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/platform/profile/settings';

/** As in Safari, a context starts only if it is resumed while an event is being handled. */
function installStrictAudio() {
  const started = [];
  vi.stubGlobal(
    'AudioContext',
    class {
      async resume() {
        if (window.event) started.push(this);
      }
    },
  );
  return started;
}

const sound = { setMood: vi.fn(), setVolumes: vi.fn(), wake: vi.fn() };
const createSound = vi.fn(() => sound);
let stop;

beforeEach(() => {
  vi.resetModules();
  vi.doMock('../../src/platform/audio/sound', () => ({ createSound }));
});

afterEach(async () => {
  stop();
  await vi.dynamicImportSettled();
  vi.clearAllMocks();
  vi.unstubAllGlobals();
});

/** A page whose synthesiser has yet to be fetched. */
async function openPage(settings = DEFAULT_SETTINGS, game = { mode: 'zen' }) {
  const started = installStrictAudio();
  const { listenForSound } = await import('./sound-root.svelte');
  stop = listenForSound({ settings, session: { definition: { mood: 'calm' }, game } });
  return started;
}

/** The board cancels `touchend`, so that no mouse event or click follows it. */
function send(type, pointerType = '') {
  document.body.addEventListener(type, (event) => event.preventDefault(), { once: true });
  const event = new Event(type, { bubbles: true, cancelable: true });
  document.body.dispatchEvent(Object.assign(event, { pointerType }));
}

it.each([['keydown'], ['pointerdown', 'mouse'], ['pointerup', 'touch'], ['touchend'], ['click']])(
  'starts the device within a first %s, and hands it to the synthesiser',
  async (type, pointerType) => {
    const started = await openPage();
    send(type, pointerType);
    expect(started).toHaveLength(1);
    await vi.dynamicImportSettled();
    expect(createSound.mock.calls[0][0]).toBe(started[0]);
    expect(sound.setMood).toHaveBeenCalledWith('calm');
    expect(sound.setVolumes).toHaveBeenCalledWith(DEFAULT_SETTINGS);
  },
);

it('fetches the synthesiser as a finger lands, and wakes it as the drag ends', async () => {
  const started = await openPage();
  send('pointerdown', 'touch');
  await vi.dynamicImportSettled();
  expect([started.length, sound.wake.mock.calls.length]).toEqual([0, 0]);
  send('touchend');
  expect(sound.wake).toHaveBeenCalledOnce();
});

it('asks for a mode’s own song in place of its mood', async () => {
  const song = vi.fn(() => 'its own');
  vi.doMock('../../src/kit/mode-screens', () => ({ screensOf: () => ({ song }) }));
  onTestFinished(() => vi.doUnmock('../../src/kit/mode-screens'));
  const game = { mode: 'expedition', state: { level: 11 } };
  await openPage(DEFAULT_SETTINGS, game);
  send('click');
  await vi.dynamicImportSettled();
  expect(song).toHaveBeenCalledWith(game);
  expect(sound.setMood).toHaveBeenCalledWith('its own');
});

it('starts no device while muted', async () => {
  const started = await openPage({ ...DEFAULT_SETTINGS, muted: true });
  send('click');
  expect(started).toEqual([]);
});
