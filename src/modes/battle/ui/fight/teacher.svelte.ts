/** What a fight teaches now: the basics until the first fight has been won, and then one idea at a time. */
import type { GameEvent } from '../../../../engine/events';
import type { RunningApp } from '../../../../kit/app';
import { giveTips, type Tips } from '../../../../kit/help/tips.svelte';
import { isDue, markLearnt } from '../../../../kit/lessons';
import type { Session } from '../../../../kit/session/session.svelte';
import { t } from '../../../../platform/language/t';
import { floorOf } from '../../rules/state';
import { battleGameOf } from '../battle-game';
import type { Aim } from './aim.svelte';
import { AIM_IDEA, ideaFor, type Idea } from './ideas';
import { LESSON, lessonFor } from './lesson';

export interface Teacher {
  readonly lesson: string | null;
  readonly idea: Idea | null;
  /** While one is up, the lesson and the ideas wait. */
  readonly tips: Tips;
  /** Ends the lesson, or puts the idea away. */
  dismiss(): void;
  /** Clears the strip for the words of a hint. */
  makeWay(): void;
}

export function createTeacher(
  app: RunningApp,
  session: Session,
  aim: Aim,
  inFight: () => boolean,
): Teacher {
  const { run, map } = $derived(aim.settled.state);
  const teachesBasics = $derived(isDue(app.settings, LESSON) && floorOf(map) === 0);
  /** Those of the last cast or swap. Null once an idea has been taught, so that the next waits. */
  let events = $state.raw<readonly GameEvent[] | null>([]);

  /** The position for which the player last asked for a hint. */
  let hinted = $state.raw<unknown>(null);
  const tips = giveTips({ app, session }, { mustWait: () => !inFight() || hinted === aim.settled });

  const idea = $derived(
    events && !teachesBasics && !tips.current && run.phase === 'fighting'
      ? ideaFor({ game: aim.settled, previews: aim.previews, events }, app.settings)
      : null,
  );

  function putIdeaAway(): void {
    if (idea) markLearnt(app.store, idea.id);
    events = null;
  }

  $effect(() => {
    if (!inFight() && run.tally.fightsWon > 0) markLearnt(app.store, LESSON);
  });

  $effect(() => {
    const subscriptions = [
      session.turn.on('accepted', ({ command }) => {
        if (command.type !== 'target') putIdeaAway();
        if (command.type === 'cast' && command.aim !== undefined) markLearnt(app.store, AIM_IDEA);
      }),
      session.turn.on('rested', (rested) => {
        if (rested.command.type !== 'target') events = rested.events;
      }),
    ];
    return () => subscriptions.forEach((subscription) => subscription.unsubscribe());
  });

  return {
    get lesson() {
      if (!teachesBasics) return null;
      // The settled fight is the one before the last blow, which is still on the screen.
      const { phase } = battleGameOf(session).state.run;
      if (phase === 'fighting') return lessonFor(aim.settled, aim.previews);
      return phase === 'defeat' ? t('The fight is lost.') : t('You have won the fight!');
    },
    get idea() {
      return idea;
    },
    tips,
    makeWay() {
      if (idea || tips.current) putIdeaAway();
      hinted = aim.settled;
    },
    dismiss: () => (teachesBasics ? markLearnt(app.store, LESSON) : putIdeaAway()),
  };
}
