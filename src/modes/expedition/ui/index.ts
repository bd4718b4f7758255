import type { ModeScreens } from '../../../kit/mode-screens';
import { cues } from '../audio/cues';
import { songOf } from '../audio/songs';
import { followResults } from './daily/day-results';
import DayDetails from './daily/ThemeOfDay.svelte';
import Help from './ExpeditionHelp.svelte';
import Statistics from './ExpeditionStats.svelte';
import { UNPLAYABLE } from './level-problem-words';
import Game from './LevelScreen.svelte';
import List from './map/ExpeditionMap.svelte';

export const screens: ModeScreens = {
  Game,
  List,
  Help,
  Statistics,
  followResults,
  DayDetails,
  cues,
  song: songOf,
};

export const madeScreens: ModeScreens = { Game, cues, song: songOf, problems: UNPLAYABLE };
