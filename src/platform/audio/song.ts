/** Turns a written song into notes. */
import { bandpass, highpass, type Note, type Timbre } from './note';

const COMMON_TIME = [4, 4];

/**
 * Bars of eighth notes, parted by `|`. A `-` holds the note before it and a `.` is a rest. A melody
 * names pitches (`E5`), a figure names tones of the bar's chord (1, 3, 5, 7, 8), and drums are
 * letters from `DRUMS`. A line shorter than its theme goes round again.
 */
type Line = string;

export interface Theme {
  /** One for each bar, parted by spaces. */
  readonly chords: string;
  readonly melody: Line;
}

/** A theme in one arrangement. A song varies by bringing its themes back in others. */
interface Section {
  readonly theme: Theme;
  readonly lead: Timbre;
  readonly bass: Line;
  readonly arpeggio?: Line;
  readonly drums?: Line;
}

export interface Song {
  readonly beatsPerMinute: number;
  /** How a bar's eighths are grouped, in twos to fours, such as [3, 3] for six-eight time. */
  readonly metre?: readonly number[];
  /** How late every second eighth comes, as a part of one. */
  readonly swing: number;
  readonly bass: Timbre;
  readonly pad: Timbre;
  readonly arpeggio: Timbre;
  readonly sections: readonly Section[];
}

export interface Arrangement {
  /** In order of time. */
  readonly notes: readonly Note[];
  readonly seconds: number;
}

/** The root, third, fifth and seventh. Where one would grate on the melody, a neighbour stands in. */
const CHORDS: Readonly<Record<string, readonly number[]>> = {
  C: [48, 52, 55, 62],
  Dm: [50, 53, 57, 60],
  Em: [52, 55, 59, 62],
  F: [53, 57, 60, 64],
  G: [55, 59, 62, 64],
  Gsus: [55, 60, 62, 69],
  Am: [57, 60, 64, 67],
};
/** Bass roots are kept below this, so that the line never leaps. */
const BASS_TOP = 50;

/** Kick, snare, hi-hat, drip, anvil, tom, wood block and wind. */
const DRUMS: Readonly<Record<string, Omit<Note, 'at'>>> = {
  k: { wave: 'sine', level: 0.34, pitch: 48, bend: 0.35, length: 0.16 },
  s: { wave: 'noise', level: 0.15, pitch: 0, filter: bandpass(2200, 1400), length: 0.14 },
  h: { wave: 'noise', level: 0.035, pitch: 0, filter: highpass(7500), length: 0.05 },
  d: { wave: 'sine', level: 0.05, pitch: 88, bend: 1.5, length: 0.07, pan: 0.6 },
  a: { wave: 'chime', level: 0.07, pitch: 93, length: 0.22, pan: -0.4 },
  t: { wave: 'sine', level: 0.2, pitch: 50, bend: 0.75, length: 0.3 },
  b: { wave: 'triangle', level: 0.07, pitch: 79, bend: 0.85, length: 0.045, pan: 0.35 },
  w: {
    wave: 'noise',
    level: 0.06,
    pitch: 0,
    filter: bandpass(500, 1500),
    attack: 1.6,
    length: 4.5,
  },
};

function lookUp<Value>(table: Readonly<Record<string, Value>>, name: string): Value {
  if (name in table) return table[name];
  throw new Error(`A song has "${name}" where one of ${Object.keys(table).join(' ')} belongs.`);
}

const SEMITONES = { C: 0, D: 2, E: 4, G: 7, A: 9 };
const pitchNamed = (name: string): number =>
  lookUp(SEMITONES, name[0]) + 12 * (Number(name[1]) + 1);

function chordTone([root, third, fifth, seventh]: readonly number[], name: string): number {
  return lookUp({ 1: root, 3: third, 5: fifth, 7: seventh, 8: root + 12 }, name);
}

interface Stroke {
  readonly name: string;
  readonly step: number;
  steps: number;
}

function strokesOf(line: Line, barCount: number, stepsPerBar: number): Stroke[] {
  const bars = line.split('|').map((bar) => bar.trim().split(/\s+/));
  const wrong = bars.find((bar) => bar.length !== stepsPerBar);
  if (wrong) throw new Error(`The bar "${wrong.join(' ')}" needs ${stepsPerBar} steps.`);
  const names = bars.flat();
  const strokes: Stroke[] = [];
  for (let step = 0; step < barCount * stepsPerBar; step++) {
    const name = names[step % names.length];
    if (name === '-') strokes[strokes.length - 1].steps++;
    else strokes.push({ name, step, steps: 1 });
  }
  return strokes.filter(({ name }) => name !== '.');
}

/** Leaning on the beats is most of what makes a sequence sound played. */
const stressesOf = (metre: readonly number[]): number[] =>
  metre.flatMap((group) => [1, 0.76, 0.88, 0.76].slice(0, group));

function arrangeSection(song: Song, section: Section, origin: number): Arrangement {
  const chords = section.theme.chords.split(' ').map((name) => lookUp(CHORDS, name));
  const stresses = stressesOf(song.metre ?? COMMON_TIME);
  const stepsPerBar = stresses.length;
  const eighth = 30 / song.beatsPerMinute;
  const timeOf = (step: number): number => origin + (step + (step % 2) * song.swing) * eighth;
  const chordAt = ({ step }: Stroke): readonly number[] => chords[Math.floor(step / stepsPerBar)];
  const strokes = (line?: Line): Stroke[] =>
    line ? strokesOf(line, chords.length, stepsPerBar) : [];

  function play(timbre: Timbre, { step, steps }: Stroke, pitch: number): Note {
    const at = timeOf(step);
    const written = timeOf(step + steps) - at;
    // A held note is let go just early, to be heard apart from the next. A plucked one rings on.
    const length = timbre.sustain ? written - 0.04 : written + 2 * eighth;
    return { ...timbre, level: timbre.level * stresses[step % stepsPerBar], at, length, pitch };
  }

  const notes = [
    ...strokes(section.theme.melody).map((each) => play(section.lead, each, pitchNamed(each.name))),
    ...strokes(section.bass).map((each) => {
      const chord = chordAt(each);
      return play(song.bass, each, chordTone(chord, each.name) - (chord[0] > BASS_TOP ? 12 : 0));
    }),
    ...strokes(`1${' -'.repeat(stepsPerBar - 1)}`).flatMap((each) =>
      ['3', '5', '7'].map((name) => play(song.pad, each, chordTone(chordAt(each), name))),
    ),
    ...strokes(section.arpeggio).map((each) => {
      const timbre = { ...song.arpeggio, pan: each.step % 2 === 0 ? -0.45 : 0.45 };
      return play(timbre, each, chordTone(chordAt(each), each.name) + 12);
    }),
    ...strokes(section.drums).map(({ name, step }) => ({
      ...lookUp(DRUMS, name),
      at: timeOf(step),
    })),
  ];
  return { notes, seconds: chords.length * stepsPerBar * eighth };
}

export function arrange(song: Song): Arrangement {
  const notes: Note[] = [];
  let seconds = 0;
  for (const section of song.sections) {
    const part = arrangeSection(song, section, seconds);
    notes.push(...part.notes);
    seconds += part.seconds;
  }
  return { notes: notes.sort((a, b) => a.at - b.at), seconds };
}
