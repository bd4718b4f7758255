/** A filter whose frequency moves from one value to another over the note. */
export interface Sweep {
  readonly type: 'lowpass' | 'bandpass' | 'highpass';
  readonly from: number;
  readonly to: number;
}

export type Wave = 'sine' | 'triangle' | 'square' | 'sawtooth' | 'pulse' | 'chime' | 'noise';

/** How a note sounds, apart from when and at what pitch. */
export interface Timbre {
  readonly wave: Wave;
  /** Peak amplitude, from 0 to 1. */
  readonly level: number;
  readonly attack?: number;
  /** The part of the peak that is kept until the note ends. Without it, the note dies away. */
  readonly sustain?: number;
  /** The factor by which the frequency slides over the note. */
  readonly bend?: number;
  readonly filter?: Sweep;
  /** From -1 (left) to 1 (right). */
  readonly pan?: number;
}

/** Effects and music are both lists of these. Times are in seconds. */
export interface Note extends Timbre {
  readonly at: number;
  readonly length: number;
  /** A MIDI note number, where 60 is middle C. Noise ignores it. */
  readonly pitch: number;
}

export type SoundEffect = readonly Note[];

export const frequencyOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** C major pentatonic, which is also A minor pentatonic: one scale serves every mood. */
export const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 60;

/** The pitch that many steps of the scale above middle C. Five steps make an octave. */
function scalePitch(degree: number): number {
  const octave = Math.floor(degree / SCALE.length);
  return MIDDLE_C + 12 * octave + SCALE[degree - octave * SCALE.length];
}

export function tone(timbre: Timbre, degree: number, length: number, at = 0): Note {
  return { ...timbre, pitch: scalePitch(degree), length, at };
}

/** Degrees of the scale, one every `gap` seconds. With no gap they make a chord. */
export function arpeggio(
  timbre: Timbre,
  degrees: readonly number[],
  gap: number,
  length: number,
  at = 0,
): Note[] {
  return degrees.map((degree, index) => tone(timbre, degree, length, at + index * gap));
}

export function noise(level: number, filter: Sweep, length: number, at = 0, attack?: number): Note {
  return { wave: 'noise', level, filter, length, at, attack, pitch: MIDDLE_C };
}

export const lowpass = (from: number, to = from): Sweep => ({ type: 'lowpass', from, to });
export const bandpass = (from: number, to = from): Sweep => ({ type: 'bandpass', from, to });
export const highpass = (from: number, to = from): Sweep => ({ type: 'highpass', from, to });

export function delayed(notes: readonly Note[], seconds: number): Note[] {
  return notes.map((note) => ({ ...note, at: note.at + seconds }));
}

export function endOf(notes: readonly Note[]): number {
  return notes.reduce((end, { at, length }) => Math.max(end, at + length), 0);
}
