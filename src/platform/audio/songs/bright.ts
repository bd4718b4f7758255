import { lowpass, type Timbre } from '../note';
import type { Song, Theme } from '../song';

const OPENING = `
  E5 -  G5 E5 D5 C5 D5 -  | E5 -  -  C5 A4 -  .  G4 |
  A4 -  C5 A4 C5 D5 E5 -  | D5 -  -  -  .  .  C5 D5 |`;

const question: Theme = {
  chords: 'C Am F G C Am F G',
  melody: `${OPENING}
    E5 -  G5 E5 D5 C5 D5 -  | E5 -  -  G5 A5 -  G5 E5 |
    C5 -  A4 C5 D5 -  E5 C5 | D5 -  -  -  -  -  .  .`,
};

const answer: Theme = {
  chords: 'C Am F G C Am G C',
  melody: `${OPENING}
    E5 -  G5 A5 C6 -  A5 G5 | A5 -  -  G5 E5 -  D5 C5 |
    D5 -  E5 G5 E5 -  D5 -  | C5 -  -  -  -  -  .  .`,
};

const bridge: Theme = {
  chords: 'F G Em Am Dm F Gsus G',
  melody: `
    .  A5 -  G5 A5 -  C6 -  | D6 -  C6 A5 G5 -  -  -  |
    .  G5 -  E5 G5 -  A5 -  | C6 -  A5 G5 E5 -  -  -  |
    .  D5 -  E5 A5 -  G5 E5 | C5 -  D5 E5 A4 -  C5 -  |
    D5 -  -  E5 D5 -  C5 -  | D5 -  -  -  .  G4 A4 D5`,
};

const breather: Theme = {
  chords: 'Am Em F C Dm Am F Gsus',
  melody: `
    A5 -  -  -  E5 -  -  -  | G5 -  -  E5 D5 -  -  -  |
    C5 -  -  -  A4 -  C5 D5 | E5 -  -  -  -  -  .  .  |
    A5 -  -  -  D5 -  -  -  | E5 -  -  D5 C5 -  -  -  |
    A4 -  C5 -  E5 -  G5 -  | D5 -  -  -  -  -  .  .`,
};

const dance: Theme = {
  chords: 'C Am F G C Am F G',
  melody: `
    E5 G5 .  E5 G5 .  A5 G5 | E5 A5 .  E5 C5 .  A4 .  |
    A4 C5 .  A4 C5 .  E5 C5 | D5 G5 .  D5 G4 .  .  .  |
    E5 G5 .  E5 G5 .  C6 G5 | A5 C6 .  A5 E5 .  G5 A5 |
    C6 A5 G5 E5 C5 -  D5 E5 | D5 -  -  -  G5 -  .  .`,
};

const pulse: Timbre = { wave: 'pulse', level: 0.15, attack: 0.015, sustain: 0.4 };
const flute: Timbre = { wave: 'triangle', level: 0.19, attack: 0.03, sustain: 0.5 };
const bell: Timbre = { wave: 'chime', level: 0.22 };

const stroll = '1 -  .  . 5 - . . | 1 - . 1 5 - 1 .';
const skip = '1 - . 5 8 . 5 . | 1 - . 5 8 . 5 3';
const ripple = '. 5 8 5 . 3 5 8';
const brush = 'k . h . . . h h';
const beat = 'k . h h s . h . | k . h k s . h h | k . h h s . h . | k . h k s h s s';

export const bright: Song = {
  beatsPerMinute: 108,
  swing: 0.16,
  bass: { wave: 'square', level: 0.1, attack: 0.01, sustain: 0.45, filter: lowpass(620) },
  pad: { wave: 'sine', level: 0.045, attack: 0.45, sustain: 0.4 },
  arpeggio: { wave: 'triangle', level: 0.06 },
  sections: [
    { theme: question, lead: bell, bass: stroll },
    { theme: answer, lead: pulse, bass: stroll, drums: brush },
    { theme: bridge, lead: flute, bass: skip, arpeggio: ripple, drums: beat },
    { theme: answer, lead: pulse, bass: skip, arpeggio: ripple, drums: beat },
    { theme: breather, lead: bell, bass: '1 - - - - - 5 -', arpeggio: '1 . 5 . 8 . 5 .' },
    { theme: dance, lead: pulse, bass: stroll, drums: brush },
    { theme: bridge, lead: bell, bass: skip, drums: beat },
    { theme: answer, lead: flute, bass: stroll, arpeggio: ripple, drums: brush },
  ],
};
