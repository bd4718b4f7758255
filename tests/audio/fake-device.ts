import { vi } from 'vitest';

/** Takes any call or assignment, and so stands for every node and parameter of a graph. */
const anything: unknown = new Proxy(function () {}, {
  get: () => anything,
  set: () => true,
  apply: () => anything,
  construct: () => anything as object,
});

const NODES = ['Gain', 'Delay', 'BiquadFilter', 'StereoPanner', 'WaveShaper', 'DynamicsCompressor'];

/** An AudioContext whose clock follows the fake timers, and that notes when each tone starts. */
export class FakeDevice extends EventTarget {
  state = 'suspended';
  /** While this holds, as in a phone call, the device will not resume. */
  taken = false;
  currentTime = 0;
  readonly sampleRate = 8;
  readonly starts: number[] = [];
  private waiting: (() => void)[] = [];

  createGain = () => anything;
  createPeriodicWave = () => anything;
  createBuffer = () => ({ getChannelData: () => new Float32Array(4) });
  createOscillator = () => ({
    frequency: anything,
    connect: anything,
    setPeriodicWave: anything,
    stop: anything,
    start: (time: number) => this.starts.push(time),
  });

  become(state: string) {
    if (state === this.state) return;
    this.state = state;
    if (state === 'running') for (const resolve of this.waiting.splice(0)) resolve();
    queueMicrotask(() => this.dispatchEvent(new Event('statechange')));
  }

  resume() {
    const resumed = new Promise<void>((resolve) => this.waiting.push(resolve));
    if (!this.taken) this.become('running');
    return resumed;
  }

  async suspend() {
    this.become('suspended');
  }
}

export function installFakeDevices() {
  const devices: FakeDevice[] = [];
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.useFakeTimers();
  vi.stubGlobal('document', page);
  for (const name of [...NODES, 'AudioBufferSource']) vi.stubGlobal(`${name}Node`, anything);
  vi.stubGlobal('AudioContext', function () {
    const device = new FakeDevice();
    const bus = { context: device, connect: anything, gain: anything };
    device.createGain = () => bus;
    vi.stubGlobal('GainNode', function () {
      return bus;
    });
    devices.push(device);
    return device;
  });
  return {
    devices,
    setHidden(hidden: boolean) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
    },
    async pass(seconds: number) {
      for (let tenth = 0; tenth < seconds * 10; tenth++) {
        await vi.advanceTimersByTimeAsync(100);
        for (const device of devices) if (device.state === 'running') device.currentTime += 0.1;
      }
    },
  };
}
