/** Sunken Temple: a procession in five, on gongs and a reed, heard through water. It rests on D. */
import { lowpass, type Timbre } from '../../../../platform/audio/note';
import type { Song, Theme } from '../../../../platform/audio/song';

const procession: Theme = {
  chords: 'Dm Dm C Dm F C Am Dm',
  melody: `
    D5 -  -  A4 -  -  C5 -  D5 -  | E5 D5 C5 D5 -  -  -  -  .  .  |
    E5 -  -  G5 -  -  E5 -  C5 -  | D5 -  -  A4 -  -  -  -  .  .  |
    A5 -  -  G5 -  -  A5 -  C6 -  | G5 A5 G5 E5 -  -  -  -  D5 -  |
    E5 -  -  C5 -  -  A4 -  C5 -  | D5 -  -  -  -  -  -  -  .  .`,
};

const shoal: Theme = {
  chords: 'G Dm G Dm F G Am Am',
  melody: `
    .  G5 A5 D6 -  -  A5 G5 D5 -  | .  D5 E5 A5 -  -  -  -  .  .  |
    .  G5 A5 D6 -  -  E6 D6 G5 -  | A5 -  -  -  -  -  .  .  .  .  |
    C6 A5 G5 A5 -  -  G5 E5 C5 -  | D5 E5 G5 D5 -  -  -  -  G4 -  |
    A4 -  C5 E5 -  -  G5 -  E5 -  | A4 -  -  -  -  -  .  .  .  .`,
};

const sanctum: Theme = {
  chords: 'Dm F Gsus Am',
  melody: `
    D4 -  -  -  -  -  A4 -  -  -  | C5 -  -  A4 -  -  -  -  .  .  |
    G4 -  -  -  -  -  D5 -  -  -  | E5 -  -  A4 -  -  -  -  C5 -`,
};

const gong: Timbre = { wave: 'chime', level: 0.22, attack: 0.02, filter: lowpass(2600, 700) };
const reed: Timbre = {
  wave: 'sawtooth',
  level: 0.11,
  attack: 0.08,
  sustain: 0.45,
  filter: lowpass(1500, 900),
};
const flute: Timbre = { wave: 'triangle', level: 0.15, attack: 0.07, sustain: 0.35 };

const drone = '1 - - - - - - - - -';
const tread = '1 - - 1 - - 5 - 8 -';
const current = '1 5 8 1 5 8 7 5 3 5';
const drum = 't . . t . . b . b . | t . . t . b . . h h';
const bubbles = 't . . . . . . . . . | . . . . . . . d d .';

export const temple: Song = {
  beatsPerMinute: 100,
  metre: [3, 3, 2, 2],
  swing: 0,
  bass: { wave: 'square', level: 0.075, attack: 0.05, sustain: 0.4, filter: lowpass(360) },
  pad: { wave: 'sine', level: 0.05, attack: 0.8, sustain: 0.4 },
  arpeggio: { wave: 'sine', level: 0.06, attack: 0.012 },
  sections: [
    { theme: procession, lead: gong, bass: drone, drums: bubbles },
    { theme: shoal, lead: flute, bass: tread, arpeggio: '1 . 5 8 . 5 . . 5 .' },
    { theme: procession, lead: reed, bass: tread, arpeggio: current, drums: drum },
    { theme: sanctum, lead: gong, bass: drone, drums: bubbles },
    { theme: shoal, lead: gong, bass: tread, arpeggio: current, drums: drum },
    { theme: sanctum, lead: reed, bass: drone, arpeggio: '. . 8 . . 5 . . 7 .' },
  ],
};
