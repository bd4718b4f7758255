/** What an enemy sounds like as it arrives, and each time that it acts. */
import { motifOf } from '../../../platform/audio/motif';
import { arpeggio, bandpass, highpass, lowpass, noise, tone } from '../../../platform/audio/note';
import type { SoundEffect } from '../../../platform/audio/note';
import { BLIP, BUBBLE, BUZZ, CHIME, CLANG, GROWL, HORN } from '../../../platform/audio/timbres';
import { SWELL, THUD, ZAP } from '../../../platform/audio/timbres';

const MOAN = { ...SWELL, level: 0.18, sustain: 0.3 };
const WHISTLE = { wave: 'sine', level: 0.17, attack: 0.03 } as const;
const ROAR = { ...GROWL, level: 0.24, sustain: 0.3 };

export const ENEMY_VOICES: Readonly<Partial<Record<string, SoundEffect>>> = {
  beetle: arpeggio({ ...CLANG, level: 0.13, bend: 0.8 }, [9, 10], 0.06, 0.03),
  brute: [tone({ ...GROWL, bend: 1.4 }, -8, 0.22), noise(0.12, bandpass(400, 1200), 0.2, 0, 0.1)],
  leech: [tone({ ...BUBBLE, bend: 3, attack: 0.1 }, -4, 0.22), tone(BUBBLE, 5, 0.05, 0.22)],
  sentinel: arpeggio({ ...CLANG, level: 0.14, sustain: 0.4 }, [-6, -9], 0.13, 0.11),
  cultist: arpeggio({ ...MOAN, level: 0.14 }, [-6, -3], 0, 0.45),
  urchin: [noise(0.4, bandpass(6000, 3000), 0.1), tone({ ...BLIP, bend: 1.25 }, 14, 0.06, 0.06)],
  mender: arpeggio({ ...WHISTLE, bend: 1.06 }, [6, 8], 0.12, 0.2),
  guard: [tone({ ...HORN, level: 0.17 }, -2, 0.16), noise(0.3, bandpass(2000), 0.04, 0.16)],
  watcher: [tone({ ...WHISTLE, sustain: 0.5 }, 7, 0.3), tone({ ...WHISTLE, bend: 1.05 }, 7, 0.3)],
  puff: [noise(0.4, lowpass(500, 1800), 0.25, 0, 0.15), tone({ ...BUZZ, bend: 1.3 }, -11, 0.2)],
  hound: arpeggio({ ...GROWL, level: 0.26, attack: 0.01, bend: 0.6 }, [1, 2], 0.14, 0.1),
  eel: [tone({ ...ZAP, level: 0.18, bend: 3, sustain: 0.5 }, -6, 0.14), tone(ZAP, 12, 0.1, 0.13)],
  wisp: [tone({ ...WHISTLE, attack: 0.12, bend: 0.8 }, 15, 0.4), noise(0.08, highpass(6000), 0.3)],
  imp: arpeggio({ ...HORN, bend: 0.85 }, [13, 12, 10], 0.07, 0.05),
  mole: [noise(0.6, bandpass(700, 350), 0.1), noise(0.6, bandpass(900, 400), 0.12, 0.12)],
  toad: arpeggio({ ...BUZZ, level: 0.18, bend: 1.25 }, [-9, -7], 0.11, 0.08),
  moth: [0, 0.07, 0.14].map((at) => noise(0.4, bandpass(1500), 0.05, at, 0.02)),
  bat: arpeggio({ ...WHISTLE, attack: 0.01, bend: 1.3 }, [18, 19], 0.08, 0.06),
  drone: arpeggio({ ...BUZZ, level: 0.13, bend: 1.1, sustain: 0.4 }, [4, 5], 0, 0.26),
  owl: arpeggio({ ...WHISTLE, attack: 0.05, bend: 0.92 }, [4, 2], 0.2, 0.18),
  acolyte: [tone({ ...MOAN, bend: 0.7 }, 9, 0.32), tone({ ...CHIME, level: 0.1 }, 16, 0.2, 0.1)],
  courtier: arpeggio({ ...HORN, level: 0.17, filter: lowpass(1400) }, [4, -1], 0.12, 0.16),

  colossus: [tone({ ...THUD, bend: 0.8 }, -10, 0.5), noise(0.4, bandpass(200, 500), 0.5, 0, 0.2)],
  matriarch: arpeggio({ ...ROAR, level: 0.13, bend: 1.1, filter: lowpass(2400) }, [-1, 0], 0, 0.45),
  wyrm: [tone({ ...ROAR, bend: 0.6 }, -4, 0.55), noise(0.3, lowpass(3000, 400), 0.55, 0, 0.1)],
  queen: arpeggio({ ...CHIME, level: 0.17, attack: 0.04 }, [14, 9], 0.14, 0.5),
  lich: [tone({ ...MOAN, bend: 0.7 }, 4, 0.55), tone({ ...MOAN, bend: 0.7 }, -2, 0.55, 0.05)],
  king: arpeggio({ ...HORN, level: 0.18, filter: lowpass(900) }, [-6, -11], 0.2, 0.34),
};

/** An enemy with no voice written for it growls a tune of its own. */
export const voiceOf = (kind: string): SoundEffect => ENEMY_VOICES[kind] ?? motifOf('enemy', kind);
