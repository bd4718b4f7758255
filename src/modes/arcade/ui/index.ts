/** The app imports these itself, so that they come with the page. */
import type { ModeScreens } from '../../../kit/mode-screens';
import classic from './ClassicScreen.svelte';
import practice from './PracticeScreen.svelte';
import timed from './TimedScreen.svelte';
import zen from './ZenScreen.svelte';

export const ARCADE_SCREENS: Record<string, ModeScreens['Game']> = {
  classic,
  zen,
  timed,
  practice,
};
