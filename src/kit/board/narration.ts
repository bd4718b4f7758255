import { eventsOfType, type GameEvent } from '../../engine/events';
import { capped } from '../../engine/score';
import { tileName } from '../../engine/tile';
import { counted, joined } from '../../engine/words';
import { describeProblem } from '../../platform/words/problems';
import { announce } from '../parts/announcer.svelte';
import type { Session } from '../session/session.svelte';

/** One short summary of everything that a move did to the board. */
export function summarise(
  events: readonly GameEvent[],
  withPoints: boolean,
  cascade: string,
): string {
  const clears = eventsOfType(events, 'cleared');
  const tiles = clears.reduce((sum, step) => sum + step.tiles.length, 0);
  const points = clears.reduce((sum, step) => capped(sum + step.points), 0);
  const chain = Math.max(0, ...clears.map((step) => step.chain));
  const made = [
    ...clears.flatMap((step) => step.made.map(({ face }) => tileName(face))),
    ...eventsOfType(events, 'rewarded').map(({ tile }) => tileName(tile)),
  ];
  const added = eventsOfType(events, 'timeAdded').reduce((sum, step) => sum + step.milliseconds, 0);
  const level = withPoints && eventsOfType(events, 'levelled').at(-1)?.level;
  return joined([
    tiles > 0 && `Cleared ${tiles}${withPoints ? ` for ${counted(points, 'point')}` : ''}.`,
    chain > 1 && `${cascade === 'chain' ? 'Chain' : 'Combo'} of ${chain}.`,
    made.length > 0 && `Made: ${made.join(', ')}.`,
    added > 0 && `Gained ${counted(added / 1000, 'second')}.`,
    level && `Level ${level}.`,
    events.some(({ type }) => type === 'shuffled') && 'No moves, so the board was shuffled.',
    withPoints && events.some(({ type }) => type === 'ended') && 'The game is over.',
  ]);
}

/** Tells a screen reader what came of each command. Returns a stop. */
export function speakOf(
  session: Session,
  summary: (events: readonly GameEvent[]) => string,
): () => void {
  const subscriptions = [
    session.turn.on('stepped', ({ events }) => {
      if (events.some(({ type }) => type === 'bounced')) announce('No match, so they swap back.');
    }),
    session.turn.on('rested', ({ events }) => announce(summary(events).trim())),
    session.turn.on('refused', ({ reason }) => announce(describeProblem(reason))),
  ];
  return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
}
