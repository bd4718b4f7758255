import { frequencyOf, type Note, type Wave } from './note';

/** No note starts or stops faster than these, since a sudden edge is heard as a click. */
const SOFTEST_EDGE = 0.006;
const RELEASE = 0.04;
/** Where a dying note has got to by its end, as a part of its peak. */
const DIED_AWAY = 0.015;

/** The strength of each harmonic. The pulse is a console's narrow square, with its edge dulled. */
const HARMONICS = {
  pulse: [0, 1, 0.62, 0.26, 0, 0.11, 0.1, 0.04],
  chime: [0, 1, 0.22, 0.04, 0.12, 0, 0.03],
};

/** Plays a note into a node, with the note's own time counted from `origin`. */
export type Synth = (note: Note, output: AudioNode, origin: number) => void;

function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
  const samples = buffer.getChannelData(0);
  // A fixed sequence, so that a rendered sound measures the same each time.
  let state = 1;
  for (let index = 0; index < samples.length; index++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    samples[index] = state / 2 ** 31;
  }
  return buffer;
}

function slide(value: AudioParam, from: number, to: number, start: number, end: number): void {
  value.value = from;
  if (to !== from) value.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
}

function envelope(context: BaseAudioContext, note: Note, start: number): GainNode {
  const node = context.createGain();
  const end = start + note.length;
  const peakAt = start + Math.min(note.attack ?? SOFTEST_EDGE, note.length * 0.8);
  node.gain.value = 0;
  node.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(note.level, peakAt)
    .exponentialRampToValueAtTime(note.level * (note.sustain ?? DIED_AWAY), end)
    .linearRampToValueAtTime(0, end + RELEASE);
  return node;
}

export function createSynth(context: BaseAudioContext): Synth {
  const hiss = noiseBuffer(context);
  const waveOf = (strengths: number[]): PeriodicWave =>
    context.createPeriodicWave(new Float32Array(strengths.length), new Float32Array(strengths));
  const waves = { pulse: waveOf(HARMONICS.pulse), chime: waveOf(HARMONICS.chime) };

  function oscillator(wave: Exclude<Wave, 'noise'>, note: Note, start: number): OscillatorNode {
    const node = context.createOscillator();
    if (wave === 'pulse' || wave === 'chime') node.setPeriodicWave(waves[wave]);
    else node.type = wave;
    const frequency = frequencyOf(note.pitch);
    slide(node.frequency, frequency, frequency * (note.bend ?? 1), start, start + note.length);
    return node;
  }

  /** When each note falls silent. Safari keeps every node that is still connected, silent or not. */
  const connected = new Map<AudioNode, number>();

  /** Done as a note starts, since an `ended` event for each would cost the page a task. */
  function disconnectSilent(): void {
    const { currentTime } = context;
    for (const [node, silentAt] of connected) {
      if (silentAt < currentTime && connected.delete(node)) node.disconnect();
    }
  }

  return (note, output, origin) => {
    disconnectSilent();
    const start = origin + note.at;
    const end = start + note.length;
    const source =
      note.wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
        : oscillator(note.wave, note, start);

    let last: AudioNode = source;
    if (note.filter) {
      const filter = new BiquadFilterNode(context, { type: note.filter.type });
      slide(filter.frequency, note.filter.from, note.filter.to, start, end);
      last = last.connect(filter);
    }
    last = last.connect(envelope(context, note, start));
    if (note.pan) last = last.connect(new StereoPannerNode(context, { pan: note.pan }));
    last.connect(output);

    connected.set(last, end + RELEASE);
    source.start(start);
    source.stop(end + RELEASE);
  };
}
