/** What opens over a game. The first screen shows none of it, and fetches it as soon as it is up. */
import { fetchAhead } from '../parts/fetched';

export const OVERLAYS = {
  menu: () => import('./Menu.svelte'),
  typedMove: () => import('./TypedMove.svelte'),
  result: () => import('../result/ScoreResult.svelte'),
};

/** One that fails is tried again when it is shown, which can tell the player. */
export const fetchOverlays = (): Promise<unknown> =>
  Promise.allSettled(Object.values(OVERLAYS).map(fetchAhead));
