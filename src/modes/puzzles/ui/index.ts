import type { ModeScreens } from '../../../kit/mode-screens';
import { followResults } from './marks';
import List from './PuzzleList.svelte';
import Game from './PuzzleScreen.svelte';
import Statistics from './PuzzleStats.svelte';

export const screens: ModeScreens = { Game, List, Statistics, followResults };
