/** The sounds of a run between its fights. */
import { arpeggio, bandpass, highpass, lowpass, noise, tone } from '../../../platform/audio/note';
import type { SoundEffect } from '../../../platform/audio/note';
import { BLIP, BUZZ, CHIME, CLANG, GROWL, HORN, SPARKLE } from '../../../platform/audio/timbres';
import { SWELL, THUD } from '../../../platform/audio/timbres';
import type { PrizeType, RoomKind } from '../rules/definitions';
import type { Luck } from '../rules/state';

const DRUM = { ...THUD, level: 0.35 };
const COIN = { ...CHIME, level: 0.15 };

export const ROOM_EFFECTS: Readonly<Record<RoomKind, SoundEffect>> = {
  fight: [
    ...arpeggio(DRUM, [-2, -2], 0.13, 0.16),
    ...arpeggio({ ...HORN, sustain: 0.15 }, [-1, 2], 0, 0.6, 0.26),
  ],
  elite: [
    ...arpeggio(DRUM, [-4, -4, -4], 0.1, 0.14),
    ...arpeggio({ ...GROWL, level: 0.16, sustain: 0.2 }, [-4, 1], 0, 0.7, 0.3),
  ],
  /** A boss's entrance: three strides, each heavier than the last, and a chord as it is lit. */
  boss: [
    ...[-5, -7, -9].flatMap((degree, stride) => [
      tone({ ...THUD, level: 0.35 + stride * 0.12 }, degree, 0.5, stride * 0.3),
      noise(0.25 + stride * 0.1, lowpass(1100, 200), 0.2, stride * 0.3),
    ]),
    noise(0.2, lowpass(200, 2500), 0.7, 0, 0.55),
    ...arpeggio({ ...GROWL, level: 0.15, sustain: 0.25 }, [-11, -6, -5], 0, 1.5, 0.6),
    tone({ ...CHIME, level: 0.2 }, -1, 1.8, 0.6),
    ...arpeggio({ ...SPARKLE, level: 0.07 }, [14, 17, 19], 0.05, 0.9, 0.6),
  ],
  camp: [
    ...arpeggio({ ...SWELL, level: 0.12 }, [-5, -2, 2], 0.12, 1.1),
    ...[0.1, 0.32, 0.41, 0.75].map((at) => noise(0.2, bandpass(2800), 0.02, at)),
  ],
  shop: arpeggio({ ...CHIME, level: 0.16 }, [16, 13, 16, 13], 0.09, 0.4),
  event: [
    ...arpeggio({ ...SWELL, level: 0.13, attack: 0.3 }, [-4, 0], 0, 1),
    noise(0.06, highpass(5000), 0.9, 0, 0.4),
  ],
};

export const PRIZE_EFFECTS: Readonly<Record<PrizeType, SoundEffect>> = {
  ability: arpeggio({ ...CHIME, level: 0.2 }, [9, 12, 14], 0.07, 0.4),
  upgrade: [...arpeggio({ ...CLANG, level: 0.12 }, [8, 8], 0.16, 0.14), tone(CHIME, 13, 0.6, 0.32)],
  relic: [
    ...arpeggio({ ...SWELL, level: 0.13 }, [1, 4, 8], 0.05, 0.7),
    tone(SPARKLE, 18, 0.6, 0.2),
  ],
};

const RATTLE = [0, 0.07, 0.15, 0.26, 0.4].map((at) => noise(0.3, bandpass(2400), 0.03, at));

export const LUCK_EFFECTS: Readonly<Record<Luck, SoundEffect>> = {
  won: [...RATTLE, ...arpeggio({ ...CHIME, level: 0.2 }, [8, 10, 13, 15], 0.07, 0.4, 0.6)],
  lost: [...RATTLE, ...arpeggio({ ...BLIP, bend: 0.9 }, [2, -1], 0.18, 0.3, 0.6)],
};

export const RUN_EFFECTS = {
  travel: [0, 0.13, 0.26].map((at) => noise(0.7, lowpass(700, 250), 0.07, at)),
  goldGained: arpeggio(COIN, [14, 17, 19], 0.05, 0.14),
  goldSpent: [...arpeggio(COIN, [18, 12], 0.06, 0.09), noise(0.2, bandpass(1200), 0.05, 0.13)],
  choiceMade: [noise(0.2, bandpass(1500, 4000), 0.12, 0, 0.05), tone(BLIP, 1, 0.25, 0.06)],
  maxHealthGained: [
    ...arpeggio({ ...DRUM, bend: 0.8 }, [-5, -3], 0.15, 0.12),
    tone(SWELL, 7, 0.5, 0.2),
  ],
  maxHealthLost: [tone({ ...BUZZ, bend: 0.5, attack: 0.05 }, 3, 0.5)],
} satisfies Record<string, SoundEffect>;
