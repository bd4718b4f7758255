/** The sounds of a fight, apart from casts and enemies' voices. */
import { arpeggio, bandpass, highpass, lowpass, noise, tone } from '../../../platform/audio/note';
import type { SoundEffect } from '../../../platform/audio/note';
import { BLIP, BUBBLE, BUZZ, CHIME, CLANG, GROWL, HORN } from '../../../platform/audio/timbres';
import { SPARKLE, SWELL, THUD, ZAP } from '../../../platform/audio/timbres';
import type { BoardEffect, DamageType } from '../rules/language';

export const HIT_EFFECTS: Readonly<Record<DamageType, SoundEffect>> = {
  physical: [tone({ ...THUD, level: 0.42 }, 0, 0.16), noise(0.32, bandpass(1800, 500), 0.12)],
  fire: [tone({ ...THUD, level: 0.3 }, -6, 0.22), noise(0.4, lowpass(4000, 500), 0.36)],
  ice: [
    ...arpeggio({ ...CHIME, level: 0.13 }, [19, 16, 18], 0.025, 0.2),
    noise(0.16, highpass(4500), 0.16),
  ],
  lightning: [...arpeggio(ZAP, [16, 18, 17], 0.04, 0.09), noise(0.26, highpass(3000, 900), 0.24)],
  poison: arpeggio(BUBBLE, [-2, 1, -1], 0.07, 0.09),
  arcane: [tone({ ...CHIME, bend: 0.5 }, 9, 0.26), tone({ ...THUD, level: 0.22 }, 2, 0.2)],
};

export const CHANGE_EFFECTS: Readonly<Record<BoardEffect['type'], SoundEffect>> = {
  convert: [...arpeggio(SPARKLE, [9, 14, 11, 16], 0.05, 0.25), tone(SWELL, 4, 0.4)],
  blast: [noise(0.5, bandpass(2200, 300), 0.22)],
  plant: [tone({ ...BUBBLE, bend: 2 }, 2, 0.09), tone({ ...CHIME, level: 0.16 }, 15, 0.35, 0.08)],
  dull: arpeggio(
    { ...CHIME, level: 0.2, bend: 0.84, filter: lowpass(3000, 300) },
    [11, 6],
    0.14,
    0.3,
  ),
};

/** The statuses that change how a fight is played. The rest share one sound. */
export const STATUS_EFFECTS: Readonly<Partial<Record<string, SoundEffect>>> = {
  armour: [
    noise(0.24, bandpass(900, 2600), 0.14, 0, 0.1),
    ...arpeggio(CLANG, [-3, 3], 0, 0.35, 0.13),
  ],
  burrowed: [noise(0.6, lowpass(1400, 150), 0.45, 0, 0.05), tone({ ...BLIP, bend: 0.4 }, -1, 0.4)],
  radiance: arpeggio({ ...SWELL, attack: 0.05 }, [10, 13, 15], 0, 0.6),
  thorns: arpeggio({ ...ZAP, level: 0.16, bend: 1.4 }, [7, 7], 0.05, 0.04),
};

export const STATUS_BROKEN_EFFECTS: Readonly<Partial<Record<string, SoundEffect>>> = {
  armour: [
    noise(0.4, highpass(900, 4000), 0.3),
    ...arpeggio({ ...CLANG, level: 0.11, bend: 0.94 }, [9, 5, -1], 0.08, 0.2),
  ],
  burrowed: [
    noise(0.5, lowpass(200, 2200), 0.2, 0, 0.14),
    tone({ ...BUBBLE, bend: 2.4 }, -2, 0.14, 0.14),
  ],
};

/** Each step of a combo climbs from the one before and stops short, so the ear wants the next. */
export function comboStepEffect(step: number): SoundEffect {
  const degree = 4 + 2 * Math.min(step, 4);
  return [
    ...arpeggio(HORN, [degree - 3, degree - 1], 0.08, 0.06),
    tone({ ...HORN, sustain: 0.15 }, degree, 0.36, 0.16),
    tone(SPARKLE, degree + 5, 0.36, 0.16),
  ];
}

export const BATTLE_EFFECTS = {
  comboOpened: [tone(CHIME, 3, 0.3), tone(CHIME, 6, 0.5, 0.11), tone(SWELL, -2, 0.6)],
  comboFinished: [
    noise(0.2, bandpass(500, 6000), 0.24, 0, 0.19),
    ...arpeggio(HORN, [5, 7, 8], 0.065, 0.05),
    tone({ ...THUD, level: 0.6 }, -3, 0.7, 0.2),
    noise(0.2, highpass(3000, 8000), 1.1, 0.2),
    ...arpeggio({ ...HORN, level: 0.12, sustain: 0.15 }, [0, 3, 7, 10], 0, 1.1, 0.2),
    tone({ ...BUZZ, sustain: 0.1 }, -10, 1.1, 0.2),
    ...arpeggio({ ...CHIME, level: 0.12, pan: -0.4 }, [10, 13, 17], 0.16, 0.6, 0.34),
    ...arpeggio({ ...CHIME, level: 0.12, pan: 0.4 }, [12, 15, 18], 0.16, 0.6, 0.42),
  ],
  comboRefreshed: arpeggio({ ...SWELL, level: 0.16, attack: 0.07 }, [6, 11], 0.08, 0.12),
  comboLost: [
    ...arpeggio({ ...BLIP, level: 0.2 }, [6, 4], 0.13, 0.16),
    tone({ ...BUZZ, bend: 0.7, sustain: 0.1 }, 1, 0.5, 0.26),
  ],
  /** An enemy's combo is bad news, so it is low where the hero's is bright. */
  threatGrows: arpeggio(GROWL, [-6, -5, -3], 0.13, 0.26),
  threatLands: [tone(THUD, -7, 0.8), ...arpeggio(GROWL, [-11, -8, -6], 0, 0.9)],

  hurt: [
    tone({ ...THUD, level: 0.45 }, -4, 0.24),
    tone({ ...BUZZ, bend: 0.6, filter: lowpass(1400, 400) }, -1, 0.22),
  ],
  /** These sound under the hit's own. */
  heavyHit: [
    tone({ ...THUD, level: 0.5, bend: 0.75 }, -9, 0.45),
    tone({ ...BUZZ, level: 0.16, sustain: 0.1, bend: 0.7 }, -4, 0.35),
    noise(0.4, lowpass(2500, 200), 0.4),
  ],
  crushingHit: [
    tone({ ...THUD, level: 0.7, sustain: 0.2, bend: 0.6 }, -6, 0.9),
    ...arpeggio({ ...GROWL, attack: 0.01, sustain: 0.2, bend: 0.9 }, [-11, -3], 0, 0.8),
    noise(0.55, lowpass(6000, 150), 1.1),
  ],
  blocked: [...arpeggio(CLANG, [7, 11], 0, 0.22), noise(0.24, bandpass(3200), 0.05)],
  blockGained: [tone({ ...BUZZ, filter: lowpass(500, 2400) }, 0, 0.13), tone(CHIME, 2, 0.3, 0.1)],
  heal: arpeggio({ ...SWELL, level: 0.15, attack: 0.04 }, [7, 9, 10, 12], 0.08, 0.5),
  status: arpeggio({ wave: 'sine', level: 0.15, bend: 0.75 }, [12, 11], 0.07, 0.16),
  targeted: [
    tone({ ...BLIP, level: 0.15 }, 6, 0.05),
    tone({ ...BLIP, level: 0.15 }, 11, 0.08, 0.04),
  ],

  /** Surge goes up like a spring, and Overcharge hums until it is let go. */
  surgeGained: arpeggio({ ...HORN, level: 0.14, bend: 1.5 }, [5, 10], 0.07, 0.1),
  surgeSpent: [tone({ ...HORN, sustain: 0.2, bend: 0.33 }, 15, 0.14)],
  overchargeGained: [
    tone({ ...ZAP, level: 0.16, bend: 1.06, filter: lowpass(700, 3000) }, -3, 0.16),
  ],
  overchargeSpent: [
    tone({ ...ZAP, sustain: 0.9, bend: 6, filter: lowpass(600, 6000) }, -8, 0.2),
    noise(0.24, highpass(6000, 1200), 0.4, 0.18),
  ],
  readied: [noise(0.2, bandpass(3600), 0.02), tone({ ...BLIP, bend: 1.12 }, 12, 0.12, 0.04)],

  stunned: arpeggio({ ...SPARKLE, level: 0.14 }, [14, 12, 14, 12, 14], 0.06, 0.12),
  shattered: [
    noise(0.3, highpass(1500, 6000), 0.45),
    ...arpeggio({ ...CHIME, level: 0.1 }, [17, 14, 16, 11], 0.04, 0.22),
  ],
  manaStolen: arpeggio({ ...ZAP, bend: 0.7 }, [11, 8, 5, 2], 0.06, 0.14),
  drained: [
    tone({ ...ZAP, level: 0.18, sustain: 0.4, bend: 0.12 }, 8, 0.5),
    tone(BUBBLE, -6, 0.1, 0.46),
  ],
  locked: [...arpeggio(BUZZ, [-3, -7], 0.1, 0.07), noise(0.24, bandpass(2600), 0.04, 0.1)],
  unlocked: [noise(0.24, bandpass(2600), 0.04), ...arpeggio(BLIP, [-1, 4], 0.07, 0.14, 0.03)],
  fuseLit: [noise(0.16, highpass(3500, 6500), 0.55, 0, 0.03), tone(SPARKLE, 16, 0.08)],
  fuseDefused: [
    noise(0.14, bandpass(5000, 700), 0.3),
    ...arpeggio(CHIME, [9, 7], 0.09, 0.25, 0.14),
  ],
  fuseExploded: [tone(THUD, -8, 0.6), noise(0.6, lowpass(1500, 90), 0.8)],
  fallen: [
    ...arpeggio({ ...BUZZ, bend: 0.8, sustain: 0.1 }, [3, 0, -3, -6], 0.07, 0.14, 0.1),
    noise(0.24, lowpass(2400, 200), 0.55, 0.1),
  ],

  /** It cracks three times, bursts, and its stones patter down. The fanfare waits for them. */
  bossFalls: [
    ...[0, 0.13, 0.24].map((at) => noise(0.36, bandpass(3200, 1200), 0.05, at)),
    tone({ ...GROWL, level: 0.16, sustain: 0.6, bend: 1.5 }, -9, 0.35),
    tone({ ...THUD, level: 0.6 }, -7, 0.9, 0.36),
    noise(0.36, highpass(900, 6000), 0.7, 0.36),
    ...arpeggio({ ...CHIME, level: 0.11 }, [19, 15, 17, 12, 14, 10, 13, 8], 0.07, 0.25, 0.42),
    noise(0.3, lowpass(900, 150), 0.4, 0.85),
  ],

  fightWon: [
    ...arpeggio(HORN, [5, 5, 7], 0.11, 0.07),
    ...arpeggio({ ...HORN, level: 0.11, sustain: 0.12 }, [3, 8], 0, 0.6, 0.33),
  ],
  victory: [
    ...arpeggio(HORN, [3, 3, 3], 0.12, 0.08),
    ...arpeggio(HORN, [5, 7, 8, 7, 9], 0.26, 0.22, 0.36),
    ...arpeggio({ ...BLIP, sustain: 0.3 }, [-5, -6, -7], 0.44, 0.4, 0.36),
    ...arpeggio({ ...HORN, level: 0.09, sustain: 0.1 }, [-5, 2, 5, 8, 10], 0, 1.6, 1.7),
    noise(0.12, highpass(5000), 1.4, 1.7),
    ...arpeggio(SPARKLE, [12, 13, 15, 17, 18, 20], 0.09, 0.6, 1.75),
  ],
  defeat: [
    ...arpeggio({ ...HORN, filter: lowpass(1200) }, [2, 1, 0], 0.42, 0.36),
    ...arpeggio({ ...SWELL, level: 0.16 }, [-11, -6, -3, -1], 0, 2, 1.26),
    tone({ ...THUD, level: 0.3 }, -6, 0.8, 1.26),
  ],
} satisfies Record<string, SoundEffect>;
