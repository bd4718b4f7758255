import type { ModeId } from '../engine/game';
import type { GameScreenProps } from '../kit/app';
import { fetchAhead, type Loader } from '../kit/parts/fetched';

/** Classic's is the first screen, and comes with the page. */
export const GAME_SCREENS: Readonly<Record<ModeId, Loader<GameScreenProps> | null>> = {
  classic: null,
  zen: () => import('../modes/arcade/ui/ZenScreen.svelte'),
  timed: () => import('../modes/arcade/ui/TimedScreen.svelte'),
  daily: () => import('../modes/daily/ui/DailyScreen.svelte'),
  practice: () => import('../modes/arcade/ui/PracticeScreen.svelte'),
  battle: () => import('../modes/battle/ui/BattleScreen.svelte'),
  expedition: () => import('../modes/expedition/ui/LevelScreen.svelte'),
  puzzle: () => import('../modes/puzzles/ui/PuzzleScreen.svelte'),
};

export async function fetchScreen(mode: ModeId): Promise<void> {
  const load = GAME_SCREENS[mode];
  if (load) await fetchAhead(load);
}
