/** The sounds of obstacles and goals, and of a level's or a puzzle's end. */
import { arpeggio, bandpass, highpass, lowpass, noise, tone } from '../../../platform/audio/note';
import type { SoundEffect } from '../../../platform/audio/note';
import { BLIP, BUBBLE, CHIME, CLANG, GROWL, HORN, SPARKLE } from '../../../platform/audio/timbres';
import { SWELL, THUD } from '../../../platform/audio/timbres';

export const LEVEL_EFFECTS = {
  frostCracked: [
    ...[0, 0.03, 0.08].map((at) => noise(0.16, highpass(4200, 6500), 0.035, at)),
    ...arpeggio({ ...SPARKLE, level: 0.08 }, [21, 18, 22], 0.035, 0.16, 0.02),
  ],
  rockBroken: [
    tone({ ...THUD, level: 0.32, bend: 0.55 }, -6, 0.16),
    noise(0.5, bandpass(900, 300), 0.2),
    ...[0.1, 0.16, 0.25].map((at) => noise(0.26 - at / 2, bandpass(1500, 800), 0.04, at)),
  ],
  chainSnapped: [
    noise(0.22, bandpass(3600), 0.03),
    ...arpeggio({ ...CLANG, level: 0.07, bend: 1.03 }, [11, 14], 0, 0.22),
    ...arpeggio({ ...CLANG, level: 0.05 }, [17, 16, 17, 14], 0.045, 0.05, 0.1),
  ],
  idolLeft: [
    ...arpeggio({ ...CHIME, level: 0.16 }, [-4, 1], 0, 1.1),
    ...arpeggio({ ...SWELL, level: 0.11, attack: 0.03 }, [6, 9, 11, 14], 0.08, 0.5, 0.1),
  ],
  mossCut: [
    ...[0, 0.08].map((at) => noise(0.3, bandpass(3200, 1100), 0.08, at, 0.02)),
    tone({ ...BUBBLE, level: 0.15, bend: 0.6 }, 7, 0.09, 0.08),
  ],
  mossGrew: [
    tone({ ...GROWL, level: 0.12, attack: 0.14, bend: 1.33, filter: lowpass(260, 700) }, -9, 0.4),
    ...arpeggio({ ...BUBBLE, level: 0.15 }, [-3, -1, -2, 1], 0.08, 0.1, 0.05),
  ],

  goalMet: [
    ...arpeggio({ ...CHIME, level: 0.19 }, [12, 15], 0.11, 0.6),
    ...arpeggio({ ...SWELL, attack: 0.03 }, [5, 8], 0, 0.55, 0.11),
  ],
  sparesLit: [
    noise(0.16, bandpass(900, 5000), 0.26, 0, 0.1),
    ...arpeggio({ ...BLIP, level: 0.15, bend: 1.5 }, [7, 9, 12], 0.06, 0.12),
  ],
  won: [
    ...arpeggio({ ...CHIME, level: 0.2 }, [5, 7, 8, 10], 0.09, 0.3),
    ...arpeggio({ ...HORN, level: 0.12 }, [9, 11], 0.15, 0.12, 0.4),
    ...arpeggio({ ...HORN, level: 0.08, sustain: 0.1 }, [0, 3, 7, 10, 12], 0, 1, 0.7),
    ...arpeggio(SPARKLE, [15, 17, 18, 20], 0.07, 0.45, 0.75),
  ],
  // It ends on an open chord, as a question does, since another try is one tap away.
  lost: [
    ...arpeggio({ ...BLIP, level: 0.18, attack: 0.02 }, [7, 5, 4], 0.16, 0.32),
    ...arpeggio(SWELL, [-2, 1, 6], 0, 0.9, 0.5),
  ],
} satisfies Record<string, SoundEffect>;
