/** Runs in the page: renders the game's sounds offline, through its real mixer, and measures them. */
import { createMixer, ECHO_TAIL } from '../../../src/platform/audio/mixer';
import { endOf, frequencyOf, type Note } from '../../../src/platform/audio/note';
import { createSynth } from '../../../src/platform/audio/synth';

const SAMPLE_RATE = 24_000;
/** Time for the mixer's volume to rise before the first note. */
const LEAD_IN = 0.25;

interface Measures {
  readonly peak: number;
  /** The root mean square of each whole second. */
  readonly loudness: number[];
  /** The largest sample in the first half millisecond of sound, and in the last 50 ms rendered. */
  readonly onset: number;
  readonly ending: number;
  /** The strongest semitone, as a MIDI note number, and the strength of each. */
  readonly pitch: number;
  readonly spectrum: number[];
}

export interface Take {
  readonly music?: readonly Note[];
  readonly effects?: readonly Note[];
}

/** At full volume. Notes are handed over a second at a time, since waiting notes cost time too. */
async function render({ music = [], effects = [] }: Take): Promise<AudioBuffer> {
  const seconds = LEAD_IN + endOf([...music, ...effects]) + ECHO_TAIL;
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const mixer = createMixer(context);
  const synth = createSynth(context);
  mixer.setVolumes(100, 100);
  for (let second = 0; second < seconds - ECHO_TAIL; second++) {
    const isDue = ({ at }: Note) => Math.floor(at) === second;
    void context.suspend(second).then(() => {
      for (const note of music.filter(isDue)) synth(note, mixer.music, LEAD_IN);
      for (const note of effects.filter(isDue)) synth(note, mixer.effects, LEAD_IN);
      return context.resume();
    });
  }
  return context.startRendering();
}

const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

const loudnessOf = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** Goertzel's algorithm: one bin of a Fourier transform. */
function strengthAt(samples: Float32Array, frequency: number): number {
  const turn = 2 * Math.cos((2 * Math.PI * frequency) / SAMPLE_RATE);
  let [last, beforeLast] = [0, 0];
  for (const sample of samples) [last, beforeLast] = [sample + turn * last - beforeLast, last];
  return Math.sqrt(last * last + beforeLast * beforeLast - turn * last * beforeLast);
}

const LOWEST_PITCH = 36;
const PITCHES = Array.from({ length: 80 }, (_, index) => LOWEST_PITCH + index);

async function measure(take: Take): Promise<Measures> {
  const buffer = await render(take);
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const start = left.findIndex((sample) => Math.abs(sample) > 1e-5);
  const from = (index: number, seconds: number) =>
    left.subarray(index, index + seconds * SAMPLE_RATE);
  const spectrum = PITCHES.map((pitch) => strengthAt(from(start, 0.5), frequencyOf(pitch)));
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    loudness: Array.from({ length: Math.floor(buffer.duration - LEAD_IN) }, (_, second) =>
      loudnessOf(from((LEAD_IN + second) * SAMPLE_RATE, 1)),
    ),
    onset: peakOf(from(start, 0.0005)),
    ending: peakOf(left.subarray(-0.05 * SAMPLE_RATE)),
    pitch: LOWEST_PITCH + spectrum.indexOf(Math.max(...spectrum)),
    spectrum,
  };
}

declare global {
  interface Window {
    measure: typeof measure;
  }
}

window.measure = measure;
