import { afterEach, describe, expect, it, vi } from 'vitest';
import { createSound } from '../../../src/platform/audio/sound';
import { installFakeDevices } from './fake-device';

const ON = { muted: false, musicVolume: 50, effectsVolume: 80 };
const SELECTED = [{ type: 'selected', cell: 0 }] as const;

async function listening(volumes = ON) {
  const world = installFakeDevices();
  const sound = createSound();
  sound.setVolumes(volumes);
  sound.setMood('bright');
  sound.wake();
  await world.pass(3);
  return { ...world, sound, device: world.devices[0] };
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('starting', () => {
  it('opens no device before a gesture, and plays music after one', async () => {
    const { devices, pass } = installFakeDevices();
    const sound = createSound();
    sound.setVolumes(ON);
    sound.setMood('calm');
    sound.play(SELECTED);
    expect(devices).toHaveLength(0);
    sound.wake();
    await pass(1);
    expect(devices[0].starts.length).toBeGreaterThan(0);
  });

  it('plays on a device that a gesture opened before it had loaded', async () => {
    const { devices, pass } = installFakeDevices();
    const sound = createSound(new AudioContext());
    sound.setMood('calm');
    sound.setVolumes(ON);
    sound.wake();
    await pass(1);
    expect(devices.map(({ starts }) => starts.length > 0)).toEqual([true]);
  });

  it('opens no device while muted', async () => {
    const { devices, sound } = await listening({ ...ON, muted: true });
    expect(devices).toHaveLength(0);
    sound.setVolumes(ON);
    expect(devices).toHaveLength(1);
  });

  it('plays one copy of the music however often it is woken', async () => {
    const once = await listening();
    await once.pass(5);
    const often = await listening();
    for (let second = 0; second < 5; second++) {
      often.sound.wake();
      often.sound.setMood('bright');
      await often.pass(1);
    }
    expect(often.device.starts).toEqual(once.device.starts);
  });

  it('goes round again when the song ends', async () => {
    const { device, pass } = await listening();
    await pass(200);
    expect(device.starts.at(-1)).toBeGreaterThan(200);
  });
});

describe('resting', () => {
  it.each([
    ['muted', { ...ON, muted: true }],
    ['the music is turned down', { ...ON, musicVolume: 0 }],
  ])('suspends the device and keeps no timer when %s', async (_, volumes) => {
    const { sound, device, pass } = await listening();
    sound.setVolumes(volumes);
    await pass(3);
    expect(device.state).toBe('suspended');
    expect(vi.getTimerCount()).toBe(0);
  });

  it('wakes the device for an effect, and rests again after it', async () => {
    const { sound, device, pass } = await listening({ ...ON, musicVolume: 0 });
    expect(device.starts).toEqual([]);
    sound.cue('achievement');
    await pass(1);
    expect(device.state).toBe('running');
    expect(device.starts.length).toBeGreaterThan(0);
    await pass(3);
    expect(device.state).toBe('suspended');
    expect(vi.getTimerCount()).toBe(0);
  });

  it('is silent in a hidden tab, and comes back with it', async () => {
    const { sound, device, pass, setHidden } = await listening();
    setHidden(true);
    const heard = device.starts.length;
    sound.play(SELECTED);
    await pass(3);
    expect([device.state, device.starts.length, vi.getTimerCount()]).toEqual([
      'suspended',
      heard,
      0,
    ]);
    setHidden(false);
    await pass(2);
    expect(device.starts.length).toBeGreaterThan(heard);
  });

  it('turns away effects that pile up in one instant', async () => {
    const { sound, device, pass } = await listening({ ...ON, musicVolume: 0 });
    for (let count = 0; count < 1000; count++) sound.play(SELECTED);
    await pass(1);
    expect(device.starts.length).toBeLessThan(130);
  });
});

describe('a device that fails', () => {
  const interrupt = (device) => Object.assign(device, { taken: true }).become('interrupted');
  const freeze = (device) => (device.frozen = true);

  it.each([
    ['interrupted', 'a gesture', interrupt],
    ['interrupted', 'a return to the page', interrupt],
    ['frozen', 'a gesture', freeze],
    ['frozen', 'a return to the page', freeze],
  ])('is rebuilt when %s, after %s, with its volumes and its song', async (_, cause, fail) => {
    const { sound, device, devices, pass, setHidden } = await listening();
    fail(device);
    if (cause !== 'a gesture') setHidden(true);
    await pass(5);
    if (cause === 'a gesture') sound.wake();
    else setHidden(false);
    await pass(3);

    expect(devices.map(({ state }) => state)).toEqual(['closed', 'running']);
    const [, { levels, starts }] = devices;
    expect(levels.slice(-2)).toEqual([0.5 ** 1.6, 0.8 ** 1.6]);
    expect(starts.length).toBeGreaterThan(0);
    // The song goes on, and does not begin again.
    expect(starts).not.toEqual(device.starts.slice(0, starts.length));
    expect(vi.getTimerCount(), 'one copy of the music').toBe(1);
  });

  it('is kept if it comes back from an interruption by itself', async () => {
    const { sound, device, devices, pass } = await listening();
    interrupt(device);
    await pass(5);
    expect(vi.getTimerCount()).toBe(0);
    device.become('running');
    sound.wake();
    await pass(1);
    expect(devices).toHaveLength(1);
    expect(vi.getTimerCount()).toBe(1);
  });

  it('is not rebuilt over and over when the next one is frozen too', async () => {
    const { sound, devices, pass } = await listening();
    sound.wake();
    for (let tenth = 0; tenth < 100; tenth++) {
      devices.forEach(freeze);
      await pass(0.1);
    }
    expect(devices).toHaveLength(2);
  });

  it('drops the effects that were asked for during an interruption', async () => {
    const { sound, device, pass } = await listening({ ...ON, musicVolume: 0 });
    device.taken = true;
    sound.play(SELECTED);
    await pass(2);
    device.become('running');
    await pass(1);
    expect(device.starts).toEqual([]);
  });

  it('opens another device when the first is closed', async () => {
    const { sound, device, devices, pass } = await listening();
    device.taken = true;
    device.become('closed');
    await pass(1);
    sound.wake();
    await pass(1);
    expect(devices[1].starts.length).toBeGreaterThan(0);
    expect(vi.getTimerCount()).toBe(1);
  });

  it('warns once and never throws when there is no audio at all', () => {
    installFakeDevices();
    vi.stubGlobal('AudioContext', undefined);
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const sound = createSound();
    sound.setVolumes(ON);
    sound.wake();
    sound.setMood('bright');
    sound.play(SELECTED);
    sound.cue('tick');
    expect(warn).toHaveBeenCalledOnce();
  });
});
