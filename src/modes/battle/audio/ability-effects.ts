/** Casts. Each is short, since the hit that follows has a sound too. */
import { arpeggio, bandpass, highpass, lowpass, noise, tone } from '../../../platform/audio/note';
import type { Note, SoundEffect } from '../../../platform/audio/note';
import { BLIP, BUBBLE, BUZZ, CHIME, CLANG, GROWL, HORN } from '../../../platform/audio/timbres';
import { SPARKLE, SWELL, THUD, ZAP } from '../../../platform/audio/timbres';
import type { Pool } from '../rules/language';

const GLINT = { ...SPARKLE, level: 0.18 };

/** Something swung or thrown, rising or falling between two frequencies. */
const whoosh = (from: number, to: number, length: number, at = 0): Note =>
  noise(0.36, bandpass(from, to), length, at, length / 2);

/** For an ability that has no sound of its own. */
export const POOL_EFFECTS: Readonly<Record<Pool, SoundEffect>> = {
  ember: [whoosh(300, 1800, 0.26), tone({ ...ZAP, bend: 2 }, -1, 0.24)],
  spark: [noise(0.12, highpass(2500, 7000), 0.2, 0, 0.1), ...arpeggio(BLIP, [4, 7, 9], 0.04, 0.12)],
  tide: [whoosh(3000, 900, 0.24), ...arpeggio({ ...GLINT, bend: 1.33 }, [6, 3, 8], 0.05, 0.14)],
};

/** Sung and swept. */
const MAGE = {
  'fire-bolt': [whoosh(400, 2600, 0.24), tone({ ...ZAP, level: 0.18, bend: 2.5 }, 1, 0.22)],
  'ice-shard': [noise(0.14, highpass(6000), 0.08), ...arpeggio(GLINT, [18, 15], 0.05, 0.22)],
  lightning: [noise(0.2, highpass(7000, 2000), 0.1), ...arpeggio(ZAP, [14, 9, 19], 0.035, 0.08)],
  shatter: [tone(GLINT, 17, 0.3), noise(0.3, highpass(2000, 7000), 0.22, 0.09)],
  'wind-gust': [
    { ...whoosh(500, 1400, 0.3), level: 0.6, pan: -0.6 },
    { ...whoosh(1400, 600, 0.36, 0.16), level: 0.6, pan: 0.6 },
  ],
  ward: arpeggio({ ...SWELL, level: 0.15, sustain: 0.2 }, [1, 4, 6], 0.02, 0.45),
  transmute: [tone({ ...GLINT, bend: 2 }, 3, 0.4), tone({ ...GLINT, bend: 0.5 }, 13, 0.4)],
  meteor: [
    tone({ ...GLINT, sustain: 0.6, bend: 0.2 }, 16, 0.3),
    noise(0.5, lowpass(900, 120), 0.5, 0.2),
  ],
  ignite: [noise(0.4, bandpass(3400), 0.03), noise(0.45, lowpass(400, 2400), 0.4, 0.06, 0.1)],
  'frost-nova': [
    noise(0.14, highpass(1500, 8000), 0.5, 0, 0.15),
    ...arpeggio({ ...CHIME, level: 0.13 }, [11, 14, 19], 0, 0.5, 0.08),
  ],
  'arcane-lance': [
    tone({ ...HORN, sustain: 0.8, bend: 4 }, -2, 0.16),
    tone({ ...CHIME, level: 0.2 }, 8, 0.25, 0.15),
  ],
  starcall: arpeggio(GLINT, [8, 12, 16, 20], 0.08, 0.35),
};

/** Low, blunt and made of iron. */
const WARRIOR = {
  slash: [whoosh(4500, 900, 0.13), tone({ ...CLANG, bend: 0.9 }, 12, 0.14, 0.05)],
  'shield-bash': [tone({ ...THUD, level: 0.3 }, 3, 0.1), ...arpeggio(CLANG, [1, 4], 0, 0.24, 0.03)],
  'crushing-blow': [whoosh(250, 700, 0.16), tone({ ...BUZZ, level: 0.2, bend: 0.5 }, -5, 0.3, 0.1)],
  'flint-strike': [
    noise(0.45, bandpass(5200), 0.03),
    noise(0.45, bandpass(4200), 0.03, 0.08),
    tone({ ...ZAP, bend: 1.5 }, 11, 0.18, 0.1),
  ],
  'shield-wall': arpeggio({ ...CLANG, level: 0.14 }, [-4, -4, -1], 0.09, 0.14),
  'war-cry': arpeggio({ ...GROWL, level: 0.14, sustain: 0.5, bend: 1.12 }, [-3, 0], 0, 0.45),
  cleave: [
    { ...whoosh(700, 3200, 0.3), pan: -0.5 },
    tone({ ...CLANG, level: 0.13, bend: 0.75, pan: 0.5 }, 6, 0.22, 0.14),
  ],
  earthshaker: [
    ...arpeggio({ ...THUD, level: 0.36, bend: 0.7 }, [-8, -9], 0.14, 0.3),
    noise(0.4, lowpass(300, 100), 0.6),
  ],
  'reckless-swing': [
    tone({ ...GROWL, bend: 1.8 }, -2, 0.16),
    { ...whoosh(3000, 300, 0.26, 0.08), level: 0.5 },
  ],
  'spiked-guard': [
    tone({ ...BUZZ, level: 0.15 }, -2, 0.2),
    ...arpeggio({ ...CLANG, bend: 1.3 }, [13, 16], 0.07, 0.07, 0.05),
  ],
  rampage: arpeggio({ ...BUZZ, level: 0.18, bend: 0.6 }, [-2, 0, 2], 0.08, 0.07),
  execute: [
    tone({ ...CHIME, level: 0.3 }, -4, 0.7),
    { ...whoosh(6000, 1200, 0.1, 0.08), level: 0.5 },
  ],
};

/** Quick, high and quiet. */
const ROGUE = {
  'venom-dart': [noise(0.3, bandpass(1200, 3000), 0.06), tone(BUBBLE, 8, 0.12, 0.06)],
  'twin-daggers': [0, 0.09].flatMap((at) => [
    noise(0.2, highpass(5000), 0.04, at),
    tone({ ...CLANG, level: 0.11 }, 15, 0.06, at),
  ]),
  backstab: [
    noise(0.2, highpass(1500, 5000), 0.14, 0, 0.11),
    tone({ ...BLIP, level: 0.3, bend: 0.5 }, 7, 0.1, 0.11),
  ],
  palm: arpeggio({ ...BLIP, bend: 1.12 }, [10, 5], 0.06, 0.06),
  ricochet: arpeggio({ ...GLINT, bend: 0.6 }, [19, 16, 12], 0.09, 0.12),
  'smoke-bomb': [tone(BUBBLE, -4, 0.06), noise(0.3, lowpass(5000, 700), 0.6, 0.04, 0.05)],
  sleight: arpeggio(BLIP, [9, 11, 8, 13], 0.04, 0.05),
  blackjack: [whoosh(600, 1500, 0.1), tone({ ...BLIP, level: 0.4, bend: 0.85 }, -1, 0.09, 0.09)],
  'fan-of-knives': [
    whoosh(2500, 7000, 0.24),
    ...arpeggio({ ...CLANG, level: 0.1 }, [13, 14, 17], 0.045, 0.06, 0.03),
  ],
  catalyst: [
    ...arpeggio(BUBBLE, [0, 4, 9], 0.06, 0.07),
    noise(0.14, highpass(4000, 7000), 0.3, 0.15),
  ],
  caltrops: [16, 10, 18, 12].map((degree, index) =>
    tone({ ...CHIME, level: 0.16 }, degree, 0.05, 0.1 * Math.sqrt(index)),
  ),
  shadowstep: [
    tone({ ...BLIP, attack: 0.14, bend: 0.5, pan: -0.6 }, 5, 0.18),
    tone({ ...BLIP, bend: 2, pan: 0.6 }, 0, 0.16, 0.22),
  ],
};

export const ABILITY_EFFECTS: Readonly<Partial<Record<string, SoundEffect>>> = {
  ...MAGE,
  ...WARRIOR,
  ...ROGUE,
};
