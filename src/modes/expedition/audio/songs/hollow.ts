/** Root Hollow: something creeping on tiptoe, in seven, and a tune that opens out like a clearing. */
import { lowpass, type Timbre } from '../../../../platform/audio/note';
import type { Song, Theme } from '../../../../platform/audio/song';

const tiptoe: Theme = {
  chords: 'Em F Em F Am Dm F Em',
  melody: `
    E5 .  G5 .  E5 D5 E5 | A5 .  .  .  C5 -  -  | E5 .  G5 .  E5 D5 G4 | A4 -  -  -  .  .  .  |
    A4 .  C5 .  E5 G5 A5 | D5 .  A5 .  D6 -  C6 | A5 .  G5 .  E5 C5 D5 | E5 -  -  -  .  .  .`,
};

const spores: Theme = {
  chords: 'Am Em Am Em Dm Am F G',
  melody: `
    .  .  E6 C6 A5 -  -  | .  .  D6 G5 E5 -  -  | .  .  C6 A5 E5 G5 A5 | G5 -  -  -  .  .  .  |
    .  .  D6 A5 D5 -  -  | .  .  C6 E5 A4 -  -  | C5 -  E5 -  A5 -  G5 | D5 -  -  -  .  .  .`,
};

const clearing: Theme = {
  chords: 'C G Am Em F C Dm Em',
  melody: `
    G4 -  C5 -  E5 -  -  | G5 -  -  -  D5 -  -  | C5 -  E5 -  A5 -  C6 | G5 -  -  -  -  .  .  |
    A5 -  C6 -  E6 -  D6 | C6 -  G5 -  E5 -  -  | D5 -  A5 -  G5 E5 D5 | E5 -  -  -  -  .  .`,
};

const marimba: Timbre = { wave: 'triangle', level: 0.24, filter: lowpass(2400, 500) };
const owl: Timbre = { wave: 'sine', level: 0.15, attack: 0.07, sustain: 0.35 };
const firefly: Timbre = { wave: 'chime', level: 0.16 };
const oboe: Timbre = {
  wave: 'pulse',
  level: 0.1,
  attack: 0.06,
  sustain: 0.5,
  filter: lowpass(2000),
};

const creep = '1 . 5 . 8 5 .';
const spread = '1 - - - 5 - -';
const twigs = 't . b . . b b | t . . b . b .';
const tendrils = '1 5 3 5 8 7 5';

export const hollow: Song = {
  beatsPerMinute: 98,
  metre: [2, 2, 3],
  swing: 0,
  bass: { wave: 'square', level: 0.085, attack: 0.015, sustain: 0.2, filter: lowpass(560, 240) },
  pad: { wave: 'sine', level: 0.05, attack: 0.6, sustain: 0.45 },
  arpeggio: { wave: 'sine', level: 0.055 },
  sections: [
    { theme: tiptoe, lead: marimba, bass: creep },
    { theme: spores, lead: firefly, bass: spread, drums: twigs },
    { theme: tiptoe, lead: oboe, bass: creep, arpeggio: '. 5 . 5 . . 8', drums: twigs },
    { theme: clearing, lead: owl, bass: spread, arpeggio: tendrils },
    {
      theme: spores,
      lead: marimba,
      bass: '1 - - - - - -',
      drums: 'w . . . . . . | . . . . . d . | . . . . . . . | . . d . . . .',
    },
    { theme: tiptoe, lead: firefly, bass: creep, drums: 't . h . t h h' },
    { theme: clearing, lead: oboe, bass: creep, arpeggio: tendrils, drums: twigs },
  ],
};
