/** Lantern Grotto: a boat song, rocking in six-eight time while the roof drips. */
import { lowpass, type Timbre } from '../../../../platform/audio/note';
import type { Song, Theme } from '../../../../platform/audio/song';

const CASTING_OFF = `
  G4 -  C5 E5 -  D5 | C5 -  -  A4 -  -  | A4 -  C5 G5 -  E5 | D5 -  -  -  .  .  |`;

const oars: Theme = {
  chords: 'C Am F G C Em F Gsus',
  melody: `${CASTING_OFF}
    G4 -  C5 E5 -  G5 | A5 -  G5 E5 -  -  | C5 D5 E5 A4 -  C5 | D5 -  -  -  .  .`,
};

const mooring: Theme = {
  chords: 'C Am F G Am F Gsus C',
  melody: `${CASTING_OFF}
    E5 -  A5 C6 -  A5 | G5 -  E5 C5 -  A4 | G4 A4 C5 D5 -  E5 | C5 -  -  -  .  .`,
};

const lanterns: Theme = {
  chords: 'F C Dm Am F Em Dm G',
  melody: `
    A5 -  -  A5 G5 A5 | G5 -  E5 -  .  .  | D5 -  -  D5 E5 A5 | E5 -  C5 -  .  .  |
    A5 -  -  C6 D6 C6 | G5 -  -  E5 -  G5 | A5 -  E5 D5 -  C5 | D5 -  -  G4 -  .`,
};

const drifting: Theme = {
  chords: 'Am F C G Am F Dm Gsus',
  melody: `
    .  .  .  E5 A5 E5 | C5 -  -  -  -  -  | .  .  .  E5 G5 E5 | D5 -  -  -  -  -  |
    .  .  .  C5 E5 A5 | G5 -  -  E5 -  -  | D5 -  -  A4 -  C5 | D5 -  -  -  .  .`,
};

const musicBox: Timbre = { wave: 'chime', level: 0.21, attack: 0.008 };
const whistle: Timbre = { wave: 'triangle', level: 0.16, attack: 0.06, sustain: 0.4 };
const squeezebox: Timbre = {
  wave: 'pulse',
  level: 0.1,
  attack: 0.07,
  sustain: 0.5,
  filter: lowpass(1900),
};

const rock = '1 - - 5 - -';
const row = '1 - 5 8 - 5';
const lap = '. 5 8 . 3 5';
const drips = '. . . . d . | . . . . . . | . d . . . d | . . . . . .';

export const grotto: Song = {
  beatsPerMinute: 84,
  metre: [3, 3],
  swing: 0,
  bass: { wave: 'square', level: 0.075, attack: 0.03, sustain: 0.3, filter: lowpass(420) },
  pad: { wave: 'sine', level: 0.048, attack: 0.6, sustain: 0.35 },
  arpeggio: { wave: 'triangle', level: 0.055 },
  sections: [
    { theme: oars, lead: musicBox, bass: rock, drums: drips },
    { theme: mooring, lead: whistle, bass: rock, arpeggio: lap },
    { theme: lanterns, lead: squeezebox, bass: row, arpeggio: lap, drums: 't . . h . h' },
    { theme: drifting, lead: musicBox, bass: '1 - - - - -', arpeggio: '1 5 8 . . .', drums: drips },
    { theme: oars, lead: squeezebox, bass: row, drums: 't . h . . h' },
    { theme: lanterns, lead: whistle, bass: rock, arpeggio: '1 5 8 7 5 3' },
    { theme: mooring, lead: musicBox, bass: row, arpeggio: lap, drums: drips },
  ],
};
