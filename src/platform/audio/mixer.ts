/** No sample leaves the mixer larger than this. */
const CEILING = 0.95;
/** Long enough for the echo of the last note to die away. */
export const ECHO_TAIL = 1.2;

const UNTOUCHED_BELOW = 0.7;
const FADE = 0.03;

export interface Mixer {
  readonly music: AudioNode;
  readonly effects: AudioNode;
  /** Both run from 0 to 100. */
  setVolumes(music: number, effects: number): void;
}

/** Straight for ordinary levels, then bending towards the ceiling and never past it. */
function softClip(sample: number): number {
  const excess = Math.abs(sample) - UNTOUCHED_BELOW;
  if (excess <= 0) return sample;
  const room = CEILING - UNTOUCHED_BELOW;
  return Math.sign(sample) * (UNTOUCHED_BELOW + room * Math.tanh(excess / room));
}

/** The compressor turns a big cascade down. The curve catches what is too quick for it. */
function createLimiter(context: BaseAudioContext): AudioNode {
  const compressor = new DynamicsCompressorNode(context, {
    threshold: -12,
    knee: 4,
    ratio: 20,
    attack: 0.002,
    release: 0.2,
  });
  const curve = Float32Array.from({ length: 513 }, (_, index) => softClip(index / 256 - 1));
  compressor.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  return compressor;
}

/** An input that reaches `output` both directly and as a darkening echo, which gives it a room. */
function withEcho(output: AudioNode, delayTime: number, strength: number): AudioNode {
  const { context } = output;
  const input = context.createGain();
  const delay = new DelayNode(context, { delayTime });
  const repeat = input
    .connect(delay)
    .connect(new BiquadFilterNode(context, { type: 'bandpass', frequency: 1100, Q: 0.4 }))
    .connect(new GainNode(context, { gain: strength }));
  repeat.connect(delay);
  repeat.connect(output);
  input.connect(output);
  return input;
}

/** Ears hear ratios, so half way along a slider is well under half the amplitude. */
const amplitudeOf = (volume: number): number => (volume / 100) ** 1.6;

export function createMixer(context: BaseAudioContext): Mixer {
  const limiter = createLimiter(context);
  const [music, effects] = [0, 0].map((gain) => new GainNode(context, { gain }));
  music.connect(limiter);
  effects.connect(limiter);
  return {
    music: withEcho(music, 0.29, 0.28),
    effects: withEcho(effects, 0.11, 0.2),
    setVolumes(musicVolume, effectsVolume) {
      music.gain.setTargetAtTime(amplitudeOf(musicVolume), context.currentTime, FADE);
      effects.gain.setTargetAtTime(amplitudeOf(effectsVolume), context.currentTime, FADE);
    },
  };
}
