import type { ModeScreens, ResultView } from '../../../kit/mode-screens';
import { cues } from '../audio/cues';
import { driving } from '../audio/song';
import { REFUSALS } from '../text/refusals';
import BattleCard from './BattleCard.svelte';
import BattleHelp from './BattleHelp.svelte';
import BattleScreen from './BattleScreen.svelte';
import BattleStats from './BattleStats.svelte';
import ClassChoice from './ClassChoice.svelte';
import ShareBattle from './ShareBattle.svelte';

export const screens: ModeScreens = {
  Game: BattleScreen,
  Setup: ClassChoice,
  Help: BattleHelp,
  Statistics: BattleStats,
  // Each is handed only what Battle's own `results` has read or summarised.
  ResultCard: BattleCard as ResultView,
  ShareResult: ShareBattle as ModeScreens['ShareResult'],
  problems: REFUSALS,
  cues,
  song: () => driving,
};
