import type { PageName } from '../../../machines/app-context';
import type { RunningApp } from '../../kit/app.svelte';

const LISTS: readonly PageName[] = ['expedition', 'puzzles', 'stats'];

/** Whether the screen is a result or a list, where advice interrupts no play. */
export function isAtBreak({ session, snapshot }: RunningApp): boolean {
  const { route } = snapshot.context;
  if (!session) return route.type === 'page' && LISTS.includes(route.page);
  if (!session.turnSnapshot.hasTag('over')) return false;
  // A puzzle that is stuck is still being worked on, with Undo.
  return session.mode.id !== 'puzzle' || session.game.outcome === 'victory';
}
