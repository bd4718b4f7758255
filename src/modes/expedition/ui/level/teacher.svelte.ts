import { untrack } from 'svelte';
import { swapTiles } from '../../../../engine/board';
import { eventsOfType } from '../../../../engine/events';
import { msg } from '../../../../engine/message';
import type { RunningApp } from '../../../../kit/app';
import { giveTips, type Tips } from '../../../../kit/help/tips.svelte';
import { isDue, markLearnt } from '../../../../kit/lessons';
import { announce, introduce } from '../../../../kit/parts/announcer.svelte';
import { t } from '../../../../platform/language/t';
import { earns } from '../../../../platform/profile/earnings';
import type { Heading } from './heading';
import { cellsShown, nameOf, teachingFor, type Demonstration, type Teaching } from './lessons';
import type { LevelGame, LevelSession } from './level-session';
import { lessonInWords, openingInWords } from './speech';

export interface Teacher {
  /** The rule that is being taught, or else the level's own idea. */
  readonly advice: string;
  readonly demonstration: Demonstration | null;
  /** While one is up, the level's own lesson waits. */
  readonly tips: Tips;
}

const INTRODUCTION = msg('Reach the goal before your moves run out. More points win more stars.');

/** Introduces a level, and teaches each new thing until the player has made a move that shows it. */
export function teach(app: RunningApp, session: LevelSession, heading: () => Heading): Teacher {
  const isAtRest = $derived(session.turnSnapshot.hasTag('ready'));
  const findTeaching = (): Teaching | null => teachingFor(session.mode, session.game, app.settings);
  /** It stands while a move plays out, so that the words do not flicker. */
  let latest = findTeaching();
  const due = $derived(isAtRest ? (latest = findTeaching()) : latest);

  // A level opens with its own words, and ends with its celebration.
  const isOpening = $derived(session.game.moves === 0);
  const winsStars = earns(app.profile, session.game);
  const tips = giveTips(
    { app, session },
    {
      introduction: () => (isOpening || due || !winsStars ? null : INTRODUCTION),
      mustWait: () => (isOpening && due !== null) || session.game.state.sparesFired > 0,
    },
  );
  const teaching = $derived(tips.current ? null : due);

  const spoken = [latest?.lesson];
  $effect(() =>
    untrack(() => {
      const { game } = session;
      // A level that has ended speaks through its result.
      if (game.outcome) return;
      return introduce(openingInWords(game, heading(), teaching));
    }),
  );
  $effect(() => {
    if (!teaching || spoken.includes(teaching.lesson)) return;
    spoken.push(teaching.lesson);
    untrack(() => announce(lessonInWords(session.game, teaching)));
  });

  $effect(
    () =>
      session.turn.on('stepped', ({ events, game }) => {
        const [swapped] = eventsOfType(events, 'swapped');
        if (!swapped || tips.current || !latest || !isDue(app.settings, nameOf(latest.lesson)))
          return;
        const before = { ...game, board: swapTiles(game.board, swapped.move) } as LevelGame;
        if (cellsShown(latest.lesson, before, swapped.move).length === 0) return;
        markLearnt(app.store, nameOf(latest.lesson));
      }).unsubscribe,
  );

  return {
    tips,
    get advice() {
      const rule = teaching?.lesson.rule;
      return rule ? t(rule) : heading().idea;
    },
    get demonstration() {
      return isAtRest ? (teaching?.demonstration ?? null) : null;
    },
  };
}
