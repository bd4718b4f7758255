import type { ModeScreens } from '../../../kit/mode-screens';
import Help from './DailyHelp.svelte';
import Game from './DailyScreen.svelte';
import { followResults } from './day-results';
import DayDetails from './MedalScores.svelte';
import Records from './MedalTally.svelte';

export const screens: ModeScreens = { Game, Help, Records, followResults, DayDetails };
