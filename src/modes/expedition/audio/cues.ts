/** The sounds of goals, of spare moves and of moss that grows. */
import type { ModeCues } from '../../../platform/audio/cues';
import { arpeggio, bandpass, lowpass, noise, tone } from '../../../platform/audio/note';
import { BLIP, BUBBLE, CHIME, GROWL, SWELL } from '../../../platform/audio/timbres';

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

export const cues: ModeCues = (event) => {
  if (event.type === 'goalMet') return [['gain', LEVEL_EFFECTS.goalMet]];
  if (event.type === 'mossGrew') return [['board', LEVEL_EFFECTS.mossGrew]];
  const isLit = event.type === 'sparesLit' && event.cells.length > 0;
  return isLit ? [['board', LEVEL_EFFECTS.sparesLit]] : null;
};
