import { arpeggio, bandpass, highpass, lowpass, noise, tone, type Note } from './note';
import { BLIP, BUBBLE, BUZZ, CHIME, CLANG, HORN, SPARKLE, SWELL, THUD, ZAP } from './timbres';

/** Past this chain the match would be shrill, so it climbs no further. */
export const HIGHEST_CHAIN = 14;

/** One step up the music's scale for each step of the chain, and fuller for a larger clear. */
export function matchEffect(chain: number, tiles: number): Note[] {
  const degree = 4 + Math.min(chain, HIGHEST_CHAIN);
  const overtones = [degree + 2, degree + 3, degree + 5].slice(0, Math.max(1, tiles - 2));
  return [
    tone(CHIME, degree, 0.42),
    tone({ ...BLIP, level: 0.09 }, degree - 5, 0.16),
    ...arpeggio({ ...SPARKLE, level: 0.07 }, overtones, 0.045, 0.24, 0.045),
    noise(0.06, highpass(5000), 0.07),
  ];
}

const left = { pan: -0.5 };
const right = { pan: 0.5 };

export const BOARD_EFFECTS = {
  select: [tone({ ...BLIP, level: 0.17 }, 8, 0.09), tone({ ...SPARKLE, level: 0.04 }, 13, 0.06)],
  swap: [
    tone({ ...BLIP, level: 0.14, bend: 1.5 }, 3, 0.12),
    noise(0.13, bandpass(900, 2600), 0.13, 0, 0.04),
  ],
  badSwap: [tone(BUZZ, -2, 0.08), tone({ ...BUZZ, bend: 0.9 }, -4, 0.15, 0.13)],
  drop: [
    ...arpeggio({ wave: 'triangle', level: 0.14, bend: 0.6 }, [0, -2, -1], 0.04, 0.07),
    noise(0.05, bandpass(1800), 0.04),
  ],
  shuffle: [
    ...arpeggio({ ...BLIP, level: 0.12 }, [5, 8, 6, 9, 4, 7, 10], 0.055, 0.1),
    noise(0.12, bandpass(700, 3000), 0.45, 0, 0.2),
  ],
  timeAdded: arpeggio({ wave: 'pulse', level: 0.09 }, [11, 9, 11, 14], 0.06, 0.1, 0.12),

  flameMade: [
    noise(0.24, bandpass(400, 2400), 0.34, 0, 0.14),
    tone({ ...SWELL, level: 0.2, bend: 2 }, -2, 0.32),
  ],
  starMade: arpeggio(SPARKLE, [10, 13, 15, 13, 17], 0.055, 0.32, 0.08),
  hypercubeMade: [
    ...arpeggio({ ...SWELL, ...left }, [0, 3, 6], 0.05, 0.6),
    ...arpeggio({ ...SWELL, ...right }, [9, 12], 0.05, 0.5, 0.15),
  ],

  flame: [tone(THUD, -3, 0.42), noise(0.5, lowpass(2600, 140), 0.62)],
  star: [
    ...arpeggio({ ...SPARKLE, ...left }, [19, 17, 15, 13, 11], 0.07, 0.36),
    ...arpeggio({ ...SPARKLE, ...right }, [18, 16, 14, 12, 10], 0.07, 0.36, 0.035),
    noise(0.1, highpass(7000, 3000), 0.6),
    tone({ ...THUD, level: 0.25 }, -2, 0.25),
  ],
  hypercube: [
    ...arpeggio({ ...ZAP, ...left }, [10, 12, 14], 0.11, 0.16),
    ...arpeggio({ ...ZAP, ...right }, [13, 9, 15], 0.11, 0.16, 0.055),
    tone({ ...THUD, attack: 0.03 }, -4, 0.7),
  ],
  rainbow: [
    ...arpeggio({ ...CHIME, level: 0.12 }, [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15], 0.034, 0.42),
    noise(0.2, bandpass(500, 6000), 0.7, 0, 0.2),
    tone(THUD, -5, 0.6),
  ],

  multiplierEarned: [tone(HORN, 8, 0.07), tone({ ...HORN, sustain: undefined }, 13, 0.4, 0.08)],
  multiplierCleared: arpeggio({ wave: 'pulse', level: 0.1 }, [10, 15, 10, 15], 0.06, 0.13, 0.1),
  wildcardEarned: [
    tone({ ...BLIP, bend: 1.5 }, 5, 0.12),
    ...arpeggio({ ...BLIP, level: 0.17 }, [11, 8, 12, 9, 13], 0.05, 0.16, 0.1),
  ],
  rainbowEarned: [
    ...arpeggio({ ...SWELL, level: 0.09 }, [0, 3, 7], 0, 0.9),
    ...arpeggio({ ...CHIME, level: 0.15 }, [8, 10, 12, 13, 15], 0.075, 0.55),
  ],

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

  levelUp: [
    ...arpeggio(HORN, [3, 5, 7], 0.1, 0.08, 0.1),
    tone(HORN, 8, 0.17, 0.4),
    tone(HORN, 7, 0.08, 0.6),
    ...arpeggio({ ...HORN, level: 0.1, sustain: 0.12 }, [5, 8, 10], 0, 0.75, 0.7),
    ...arpeggio({ ...BLIP, sustain: 0.3 }, [-5, -2, 0], 0.3, 0.28, 0.1),
    ...arpeggio(SPARKLE, [13, 15, 17], 0.08, 0.4, 0.78),
  ],
  gameOver: [
    ...arpeggio(CHIME, [9, 8, 7, 5], 0.2, 0.5),
    ...arpeggio({ ...SWELL, level: 0.12 }, [-6, -1, 2, 4], 0, 1.4, 0.8),
  ],
  finished: [
    ...arpeggio(CHIME, [7, 8, 9, 8], 0.14, 0.4),
    tone(CHIME, 10, 1.1, 0.6),
    ...arpeggio(SWELL, [-5, -2, 2, 5], 0, 1.4, 0.6),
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

  refused: arpeggio({ ...BUZZ, filter: lowpass(600) }, [-5, -5], 0.1, 0.055),
  achievement: [
    ...arpeggio({ ...CHIME, level: 0.17 }, [8, 10, 12], 0.09, 0.4),
    ...arpeggio(SPARKLE, [13, 15], 0.02, 0.9, 0.3),
  ],
  tick: [tone({ wave: 'sine', level: 0.2 }, 11, 0.05), noise(0.1, bandpass(2400), 0.025)],
  lastTick: [
    tone({ wave: 'pulse', level: 0.12 }, 14, 0.16),
    tone({ ...THUD, level: 0.3 }, -2, 0.2),
    noise(0.1, bandpass(2400), 0.025),
  ],
  heartbeat: [0, 0.62].flatMap((at) => [
    tone({ ...THUD, level: 0.34 }, 0, 0.16, at),
    tone({ ...THUD, level: 0.24 }, -2, 0.22, at + 0.19),
  ]),
  undo: [
    tone({ ...BLIP, bend: 0.667, attack: 0.06 }, 6, 0.15),
    noise(0.1, bandpass(2600, 700), 0.16, 0, 0.1),
  ],
} satisfies Record<string, readonly Note[]>;
