/** The sounds of goals, of spare moves, of moss that grows, and of a win on the map. */
import type { ModeCues } from '../../../platform/audio/cues';
import {
  arpeggio,
  bandpass,
  lowpass,
  noise,
  tone,
  type SoundEffect,
} from '../../../platform/audio/note';
import { BLIP, BUBBLE, CHIME, GROWL, SPARKLE, SWELL } from '../../../platform/audio/timbres';

export const LEVEL_EFFECTS = {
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
};

const starAt = (degree: number): SoundEffect => [
  tone({ ...CHIME, level: 0.17 }, degree, 0.7),
  tone({ ...SPARKLE, level: 0.06 }, degree + 5, 0.4, 0.05),
];

export const MAP_EFFECTS = {
  star1: starAt(10),
  star2: starAt(12),
  star3: [...starAt(13), ...arpeggio({ ...CHIME, level: 0.12 }, [15, 17], 0.12, 0.8, 0.14)],
  landmarkLit: [
    ...arpeggio({ ...SWELL, level: 0.08, attack: 0.25 }, [0, 3, 7], 0, 1.3),
    ...arpeggio({ ...SPARKLE, level: 0.08 }, [10, 12, 13, 15, 17], 0.09, 0.6, 0.1),
  ],
  footsteps: arpeggio({ ...BUBBLE, level: 0.13, bend: 1.15 }, [3, 5, 4, 7], 0.17, 0.11),
};

export const cues: ModeCues = (event) => {
  if (event.type === 'goalMet') return [['gain', LEVEL_EFFECTS.goalMet]];
  if (event.type === 'mossGrew') return [['board', LEVEL_EFFECTS.mossGrew]];
  const isLit = event.type === 'sparesLit' && event.cells.length > 0;
  return isLit ? [['board', LEVEL_EFFECTS.sparesLit]] : null;
};
