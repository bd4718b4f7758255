/** The instruments that the effects are played on. */
import { lowpass, type Timbre } from './note';

export const CHIME: Timbre = { wave: 'chime', level: 0.26 };
export const SPARKLE: Timbre = { wave: 'sine', level: 0.11 };
export const BLIP: Timbre = { wave: 'triangle', level: 0.22 };
export const HORN: Timbre = { wave: 'pulse', level: 0.15, attack: 0.014, sustain: 0.45 };
export const SWELL: Timbre = { wave: 'triangle', level: 0.1, attack: 0.09 };
export const BUZZ: Timbre = { wave: 'square', level: 0.13, sustain: 0.3, filter: lowpass(800) };
export const THUD: Timbre = { wave: 'sine', level: 0.5, bend: 0.35 };
export const ZAP: Timbre = { wave: 'sawtooth', level: 0.13, bend: 0.4, filter: lowpass(4000, 900) };
export const BUBBLE: Timbre = { wave: 'sine', level: 0.22, bend: 1.6 };
export const CLANG: Timbre = { wave: 'square', level: 0.08, filter: lowpass(3500) };
export const GROWL: Timbre = {
  wave: 'sawtooth',
  level: 0.2,
  attack: 0.04,
  filter: lowpass(1100, 300),
};
