import { eventsOfType, type GameEvent } from '../../engine/events';
import { msg } from '../../engine/message';
import { capped } from '../../engine/score';
import { isObstacle } from '../../engine/tile';
import { formatList, joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { describeProblem } from '../../platform/words/problems';
import { tileName } from '../../platform/words/tiles';
import { announce } from '../parts/announcer.svelte';
import type { Session } from '../session/session.svelte';
import { LEVEL_SPOKEN } from './level-words';

function clearedInWords(gems: number, points: number | null): string {
  if (points === null) return t('Cleared {gems, plural, one {# gem} other {# gems}}.', { gems });
  return t(
    'Cleared {gems, plural, one {# gem} other {# gems}} for {points, plural, one {# point} other {# points}}.',
    { gems, points },
  );
}

const CASCADES = {
  combo: msg('Combo of {chain, number}.'),
  chain: msg('Chain of {chain, number}.'),
};

/** One short summary of everything that a move did to the board. */
export function summarise(
  events: readonly GameEvent[],
  withPoints: boolean,
  cascade: keyof typeof CASCADES,
): string {
  const clears = eventsOfType(events, 'cleared');
  const gems = clears.flatMap((step) => step.tiles).filter((tile) => !isObstacle(tile)).length;
  const points = clears.reduce((sum, step) => capped(sum + step.points), 0);
  const chain = Math.max(0, ...clears.map((step) => step.chain));
  const made = [
    ...clears.flatMap((step) => step.made.map(({ face }) => tileName(face))),
    ...eventsOfType(events, 'rewarded').map(({ tile }) => tileName(tile)),
  ];
  const added = eventsOfType(events, 'timeAdded').reduce((sum, step) => sum + step.milliseconds, 0);
  const level = withPoints ? eventsOfType(events, 'levelled').at(-1)?.level : undefined;
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  return joinSentences([
    gems > 0 && clearedInWords(gems, withPoints ? points : null),
    chain > 1 && t(CASCADES[cascade], { chain }),
    made.length > 0 && t('Made: {gems}.', { gems: formatList(made) }),
    added > 0 &&
      t('Gained {seconds, plural, one {# second} other {# seconds}}.', { seconds: added / 1000 }),
    level !== undefined && t(LEVEL_SPOKEN, { level }),
    has('shuffled') && t('No swap was possible, so the board was shuffled.'),
    withPoints && has('ended') && t('The game is over.'),
  ]);
}

/** Tells a screen reader what came of each command. Returns a stop. */
export function speakOf(
  session: Session,
  summary: (events: readonly GameEvent[]) => string,
): () => void {
  const subscriptions = [
    session.turn.on('stepped', ({ events }) => {
      if (events.some(({ type }) => type === 'bounced'))
        announce(t('No match, so they swap back.'));
    }),
    session.turn.on('rested', ({ events }) => announce(summary(events))),
    session.turn.on('refused', ({ reason }) => announce(describeProblem(reason))),
  ];
  return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
}
