import { lowpass, type Timbre } from '../note';
import type { Song, Theme } from '../song';

const shore: Theme = {
  chords: 'F C Dm Am F C Gsus Gsus',
  melody: `
    A4 -  C5 -  E5 -  -  -  | .  .  D5 E5 G4 -  -  -  |
    A4 -  C5 -  D5 -  -  E5 | C5 -  -  -  -  -  .  .  |
    A4 -  C5 -  G5 -  -  -  | .  .  E5 D5 E5 -  C5 -  |
    D5 -  -  -  -  -  C5 A4 | G4 -  -  -  -  -  .  .`,
};

const tide: Theme = {
  chords: 'Am Em F C Dm Am F Gsus',
  melody: `
    .  .  E5 G5 A5 -  -  -  | G5 -  -  E5 D5 -  -  -  |
    .  .  C5 E5 G5 -  -  A5 | E5 -  -  -  -  -  .  .  |
    .  .  D5 E5 A5 -  -  -  | C6 -  -  A5 E5 -  -  -  |
    G5 -  E5 -  C5 -  A4 -  | D5 -  -  -  -  -  .  .`,
};

const stillness: Theme = {
  chords: 'C F C F',
  melody: `
    G5 -  -  -  -  -  .  .  | .  .  .  .  A5 -  E5 -  |
    G5 -  -  -  -  -  .  .  | .  .  .  .  C5 -  D5 -`,
};

const home: Theme = {
  chords: 'F C Dm Am F Gsus C C',
  melody: `
    A4 -  C5 -  E5 -  -  G5 | E5 -  D5 E5 G4 -  -  -  |
    A4 -  C5 -  D5 -  A5 G5 | E5 -  -  -  -  -  .  .  |
    A5 -  G5 -  E5 -  C5 -  | D5 -  -  E5 D5 -  -  -  |
    C5 -  -  -  -  -  -  -  | .  .  .  .  .  .  .  .`,
};

const bell: Timbre = { wave: 'chime', level: 0.2, attack: 0.012 };
const flute: Timbre = { wave: 'triangle', level: 0.14, attack: 0.12, sustain: 0.3 };

const drone = '1 - - - - - - -';
const sway = '1 - - - - - 5 -';

export const calm: Song = {
  beatsPerMinute: 70,
  swing: 0,
  bass: { wave: 'square', level: 0.06, attack: 0.12, sustain: 0.3, filter: lowpass(330) },
  pad: { wave: 'sine', level: 0.055, attack: 1.1, sustain: 0.3 },
  arpeggio: { wave: 'sine', level: 0.06, attack: 0.02 },
  sections: [
    { theme: shore, lead: bell, bass: drone },
    { theme: tide, lead: flute, bass: sway, arpeggio: '1 5 8 . . . . . | 1 5 7 . . . 5 .' },
    { theme: stillness, lead: bell, bass: drone, arpeggio: '. . 5 . 3 . . .' },
    { theme: shore, lead: flute, bass: sway, arpeggio: '1 . 5 8 . 5 . .' },
    { theme: tide, lead: bell, bass: drone },
    { theme: home, lead: bell, bass: sway, arpeggio: '1 5 . 5 . 3 . .' },
  ],
};
