import { lowpass, type Timbre } from '../../../platform/audio/note';
import type { Song, Theme } from '../../../platform/audio/song';

const CALL = `
  A4 -  .  A4 C5 -  D5 E5 | -  -  D5 C5 D5 -  C5 G4 |
  A4 -  .  A4 C5 -  E5 G5 | -  -  E5 D5 -  -  .  .  |`;

const approach: Theme = {
  chords: 'Am Am F Em',
  melody: `
    E5 -  -  -  -  -  .  .  | .  .  .  .  .  E5 D5 E5 |
    C5 -  -  -  -  -  .  .  | .  .  .  .  G4 -  E4 G4`,
};

const challenge: Theme = {
  chords: 'Am Am F G Am Am F Em',
  melody: `${CALL}
    A4 -  .  A4 C5 -  D5 E5 | -  -  G5 E5 A5 -  G5 E5 |
    C5 -  -  D5 -  -  C5 -  | E5 -  -  -  -  -  .  .`,
};

const riposte: Theme = {
  chords: 'Am Am F G Dm F Em Am',
  melody: `${CALL}
    D5 -  .  D5 E5 -  G5 A5 | -  -  C6 A5 G5 -  A5 G5 |
    E5 -  -  D5 -  -  G4 -  | A4 -  -  -  -  -  .  .`,
};

const rally: Theme = {
  chords: 'F G Am C F G Em Em',
  melody: `
    A5 -  -  -  -  -  G5 A5 | G5 -  -  D5 -  -  G5 -  |
    E5 -  -  -  -  -  D5 E5 | G5 -  -  E5 -  -  C5 -  |
    A5 -  -  -  -  -  G5 A5 | D6 -  -  C6 -  -  G5 A5 |
    G5 -  -  E5 -  -  D5 -  | E5 -  -  -  E5 D5 C5 G4`,
};

const circling: Theme = {
  chords: 'Dm Dm Am Am F F G Em',
  melody: `
    D5 .  .  A4 .  .  D5 E5 | D5 .  .  .  .  .  .  .  |
    C5 .  .  A4 .  .  C5 E5 | A4 .  .  .  .  .  .  .  |
    C5 .  .  A4 .  .  C5 E5 | A5 .  .  G5 .  .  E5 .  |
    D5 .  G4 D5 .  G4 D5 G5 | E5 -  -  -  -  -  .  .`,
};

const pulse: Timbre = { wave: 'pulse', level: 0.16, attack: 0.01, sustain: 0.5 };
const brass: Timbre = {
  wave: 'sawtooth',
  level: 0.14,
  attack: 0.025,
  sustain: 0.6,
  filter: lowpass(2600, 1500),
};
const bell: Timbre = { wave: 'chime', level: 0.23 };

const gallop = '1 1 8 1 1 8 1 5';
const stalk = '1 - . 1 - . 1 .';
const whirl = '1 5 8 5 3 5 8 5';
const march = 'k . h . k . h h';
const charge = 'k h s h k k s h | k h s h k h s k | k h s h k k s h | k h s k s k s s';

export const driving: Song = {
  beatsPerMinute: 134,
  swing: 0,
  bass: { wave: 'square', level: 0.115, sustain: 0.4, filter: lowpass(1100, 420) },
  pad: { wave: 'sine', level: 0.04, attack: 0.3, sustain: 0.5 },
  arpeggio: { wave: 'triangle', level: 0.05 },
  sections: [
    { theme: approach, lead: bell, bass: gallop, drums: march },
    { theme: challenge, lead: pulse, bass: gallop, drums: march },
    { theme: riposte, lead: pulse, bass: gallop, drums: charge },
    { theme: rally, lead: brass, bass: stalk, arpeggio: whirl, drums: charge },
    { theme: circling, lead: bell, bass: stalk, drums: 'k . . k . . h .' },
    { theme: challenge, lead: brass, bass: gallop, arpeggio: '. 8 . 5 . 8 . 5', drums: charge },
    { theme: rally, lead: pulse, bass: gallop, drums: charge },
    { theme: riposte, lead: brass, bass: gallop, arpeggio: whirl, drums: charge },
  ],
};
