/** What a fight teaches now: the basics until the first fight has been won, and then one idea at a time. */
import type { GameEvent } from '../../../../engine/events';
import type { RunningApp } from '../../../../kit/app';
import { giveTips, type Tips } from '../../../../kit/help/tips.svelte';
import { isDue, markLearnt } from '../../../../kit/lessons';
import { focusBoard } from '../../../../kit/play/shortcuts';
import type { Session } from '../../../../kit/session/session.svelte';
import { t } from '../../../../platform/language/t';
import { floorOf } from '../../rules/state';
import { battleGameOf } from '../battle-game';
import type { Aim } from './aim.svelte';
import { watchEarned, type Earned } from './earned.svelte';
import { AIM_IDEA, ideasBy, type Idea } from './ideas';
import { LESSON, lessonFor } from './lesson';

export interface Teacher {
  readonly lesson: string | null;
  /** The tiles and the ideas. While one is up, the lesson waits. */
  readonly tips: Tips;
  /** The tip that is up, if it is about no tile. */
  readonly idea: Idea | undefined;
  readonly earned: Earned;
  readonly skipLesson: () => void;
  /** Holds back the tips until the next move. */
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
  let events = $state.raw<readonly GameEvent[]>([]);

  let met: readonly Idea[] = [];
  const ideas = $derived.by(() => {
    if (teachesBasics || run.phase !== 'fighting') return met;
    return (met = ideasBy({ game: aim.settled, previews: aim.previews, events }, met));
  });

  /** The position in which no tip is wanted. */
  let hushed = $state.raw<unknown>(null);
  const tips = giveTips(
    { app, session },
    { others: () => ideas, mustWait: () => !inFight() || hushed === aim.settled },
  );
  const idea = $derived(ideas.find(({ lesson }) => lesson === tips.current?.lesson));

  $effect(() => {
    if (!inFight() && run.tally.fightsWon > 0) markLearnt(app.store, LESSON);
  });

  $effect(() => {
    const subscriptions = [
      session.turn.on('accepted', ({ command }) => {
        if (command.type !== 'cast' || command.aim === undefined) return;
        if (idea?.lesson === AIM_IDEA) tips.dismiss();
        else markLearnt(app.store, AIM_IDEA);
      }),
      session.turn.on('rested', (rested) => (events = rested.events)),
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
    earned: watchEarned(app, () => battleGameOf(session).state.run.hero),
    skipLesson() {
      markLearnt(app.store, LESSON);
      focusBoard();
    },
    makeWay: () => (hushed = aim.settled),
  };
}
