/** Glacier Halls: high bells, far apart, over slow minor chords and the wind. */
import { lowpass, type Timbre } from '../../../../platform/audio/note';
import type { Song, Theme } from '../../../../platform/audio/song';

const icicles: Theme = {
  chords: 'Am Am F F Dm Am Em Em',
  melody: `
    E6 -  -  A5 -  -  E5 -  | .  .  .  .  D6 C6 A5 -  |
    E6 -  -  A5 -  -  C5 -  | .  .  .  .  G5 A5 C6 -  |
    D6 -  -  A5 -  -  E5 -  | C6 -  -  A5 -  -  E5 G5 |
    E5 -  -  -  -  -  D5 -  | E5 -  -  -  .  .  .  .`,
};

const nave: Theme = {
  chords: 'F Am Gsus C Dm F Em Am',
  melody: `
    A4 -  -  -  E5 -  -  -  | E5 -  D5 -  C5 -  -  -  |
    D5 -  -  -  G5 -  -  -  | E5 -  -  -  -  -  .  .  |
    D5 -  -  -  A5 -  -  -  | A5 -  G5 -  E5 -  C5 -  |
    D5 -  -  E5 G4 -  -  -  | A4 -  -  -  -  -  .  .`,
};

const aurora: Theme = {
  chords: 'F G Am Am F G Em Em',
  melody: `
    .  A5 C6 E6 -  -  C6 -  | D6 -  -  G5 -  -  .  .  |
    .  E5 A5 C6 -  -  D6 -  | E6 -  -  -  -  -  .  .  |
    .  G6 E6 C6 -  -  A5 -  | D6 -  -  G5 -  -  A5 -  |
    G5 -  -  E5 -  -  D5 -  | E5 -  -  -  .  .  .  .`,
};

const bell: Timbre = { wave: 'chime', level: 0.15, attack: 0.008 };
const glass: Timbre = { wave: 'sine', level: 0.12, attack: 0.16, sustain: 0.35 };
const choir: Timbre = { wave: 'triangle', level: 0.14, attack: 0.28, sustain: 0.5 };

const still = '1 - - - - - - -';
const wind = 'w . . . . . . . | . . . . . . . . | . . . . . . . . | . . . . . . . .';

export const glacier: Song = {
  beatsPerMinute: 76,
  metre: [3, 3, 2],
  swing: 0,
  bass: { wave: 'square', level: 0.06, attack: 0.3, sustain: 0.45, filter: lowpass(280) },
  pad: { wave: 'sine', level: 0.055, attack: 1, sustain: 0.45 },
  arpeggio: { wave: 'chime', level: 0.045 },
  sections: [
    { theme: icicles, lead: bell, bass: still, drums: wind },
    { theme: nave, lead: choir, bass: still, arpeggio: '8 . . 5 . . 7 .' },
    { theme: aurora, lead: glass, bass: '1 - - - - - 5 -', arpeggio: '1 5 8 3 5 8 7 5' },
    { theme: nave, lead: bell, bass: '1 - - 5 - - 8 -', drums: wind },
    { theme: icicles, lead: glass, bass: still, arpeggio: '. 5 8 . 5 7 . . | 1 5 8 . . . . .' },
  ],
};
