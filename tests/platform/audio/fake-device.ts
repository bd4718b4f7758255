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
class FakeDevice extends EventTarget {
  state = 'suspended';
  /** While this holds, as in a phone call, the device will not resume. */
  taken = false;
  /** While this holds, the clock stands still whatever the state says. */
  frozen = false;
  currentTime = 0;
  readonly sampleRate = 8;
  readonly starts: number[] = [];
  /** Each level that a volume was set to. */
  readonly levels: number[] = [];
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
    if (!this.taken && this.state !== 'closed') this.become('running');
    return resumed;
  }

  async close() {
    this.become('closed');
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
    const gain = { setTargetAtTime: (level: number) => device.levels.push(level) };
    vi.stubGlobal('GainNode', function () {
      return { ...bus, gain };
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
        for (const device of devices)
          if (device.state === 'running' && !device.frozen) device.currentTime += 0.1;
      }
    },
  };
}
