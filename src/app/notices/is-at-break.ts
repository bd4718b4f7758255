import type { RunningApp } from '../../kit/app';
import { allModes } from '../../platform/modes';

const isList = (page: string): boolean =>
  page === 'stats' || allModes().some(({ listPage }) => listPage === page);

/** Whether the screen is a result or a list, where advice interrupts no play. */
export function isAtBreak({ session, snapshot }: RunningApp): boolean {
  const { route } = snapshot.context;
  // With a query, the Workshop's page is its editor.
  if (!session) return route.type === 'page' && isList(route.page) && !route.query;
  if (!session.turnSnapshot.hasTag('over')) return false;
  // A game that is parked until it is won is still being worked on, with Undo.
  return !session.definition.saves?.parking || session.game.outcome === 'victory';
}
