/** The Old Mine: a work song with a swing, in time to a pick and an anvil. */
import { lowpass, type Timbre } from '../../../../platform/audio/note';
import type { Song, Theme } from '../../../../platform/audio/song';

const CALL = `
  A4 .  A4 C5 D5 -  E5 .  | G5 E5 D5 C5 A4 -  .  .  |
  D5 .  D5 E5 D5 C5 A4 G4 | A4 -  -  .  .  .  E4 G4 |`;

const shift: Theme = {
  chords: 'Am Am Dm Am F C Em Em',
  melody: `${CALL}
    A4 .  A4 C5 E5 -  G5 .  | E5 G5 E5 D5 C5 -  .  C5 |
    D5 E5 .  D5 E5 .  G4 .  | E4 -  -  .  .  .  .  .`,
};

const payday: Theme = {
  chords: 'Am Am Dm Am F G Am Am',
  melody: `${CALL}
    A4 C5 E5 G5 A5 -  G5 E5 | D5 -  E5 D5 G4 -  .  G4 |
    A4 .  C5 .  A4 G4 E4 G4 | A4 -  -  .  .  .  .  .`,
};

const runaway: Theme = {
  chords: 'C G Am Em F C Dm Em',
  melody: `
    G5 -  .  E5 G5 A5 G5 E5 | D5 -  .  D5 G5 -  .  .  |
    E5 -  .  C5 E5 G5 E5 C5 | G4 -  .  G4 E5 -  .  .  |
    A4 C5 A4 C5 E5 -  D5 C5 | G4 C5 G4 C5 E5 -  G5 -  |
    A5 .  A5 G5 D5 .  D5 C5 | E5 -  -  -  .  D5 .  G4`,
};

const echo: Theme = {
  chords: 'Dm Dm Am Am F F Em Em',
  melody: `
    D5 -  A5 -  .  .  .  .  | .  .  .  .  D5 C5 A4 .  |
    A4 -  E5 -  .  .  .  .  | .  .  .  .  C5 A4 G4 .  |
    A4 -  C5 -  E5 -  .  .  | .  .  G5 E5 C5 -  A4 -  |
    G4 -  -  -  D5 -  -  -  | E5 -  -  -  .  .  .  .`,
};

const banjo: Timbre = { wave: 'sawtooth', level: 0.15, filter: lowpass(2800, 500) };
const harmonica: Timbre = {
  wave: 'pulse',
  level: 0.12,
  attack: 0.04,
  sustain: 0.5,
  filter: lowpass(2200),
};
const whistle: Timbre = { wave: 'sine', level: 0.15, attack: 0.05, sustain: 0.5 };

const trudge = '1 - . . 5 - . .';
const walk = '1 - 3 - 5 - 3 - | 1 - 5 - 8 - 5 -';
const pick = 'k . . . a . . . | k . . k a . . .';
const wheels = 'k . h h b . h h | k . h h a . h b';

export const mine: Song = {
  beatsPerMinute: 96,
  swing: 0.3,
  bass: { wave: 'square', level: 0.095, attack: 0.015, sustain: 0.35, filter: lowpass(520, 300) },
  pad: { wave: 'sine', level: 0.042, attack: 0.4, sustain: 0.4 },
  arpeggio: { wave: 'triangle', level: 0.055 },
  sections: [
    { theme: shift, lead: banjo, bass: trudge, drums: pick },
    { theme: payday, lead: harmonica, bass: trudge, arpeggio: '. . 5 . . . 3 .', drums: pick },
    { theme: runaway, lead: banjo, bass: walk, drums: wheels },
    {
      theme: echo,
      lead: whistle,
      bass: '1 - - - - - - 5',
      drums: '. . . . . . a . | . . . d . . . .',
    },
    { theme: runaway, lead: harmonica, bass: walk, arpeggio: '. 5 . 8 . 5 . 3', drums: wheels },
    { theme: payday, lead: whistle, bass: walk, drums: pick },
  ],
};
