import { untrack } from 'svelte';
import { swapTiles } from '../../../../engine/board';
import { eventsOfType } from '../../../../engine/events';
import type { Message } from '../../../../engine/message';
import type { RunningApp } from '../../../../kit/app';
import { isDue, markLearnt } from '../../../../kit/lessons';
import { announce, introduce } from '../../../../kit/parts/announcer.svelte';
import { earns } from '../../../../platform/profile/earnings';
import type { Level } from '../../rules/level';
import { cellsShown, nameOf, teachingFor, type Demonstration, type Teaching } from './lessons';
import type { LevelGame, LevelSession } from './level-session';
import { lessonInWords, openingInWords } from './speech';

export interface Teacher {
  /** The rule that is being taught, or else the level's own idea. */
  readonly advice: Message;
  readonly demonstration: Demonstration | null;
}

/** Introduces a level, and teaches each new thing until the player has made a move that shows it. */
export function teach(app: RunningApp, session: LevelSession, level: Level): Teacher {
  const isAtRest = $derived(session.turnSnapshot.hasTag('ready'));
  const findTeaching = (): Teaching | null => teachingFor(session.mode, session.game, app.settings);
  /** It stands while a move plays out, so that the words do not flicker. */
  let latest = findTeaching();
  const teaching = $derived(isAtRest ? (latest = findTeaching()) : latest);

  const spoken = [latest?.lesson];
  $effect(() =>
    untrack(() => {
      const { game } = session;
      // A level that has ended speaks through its result.
      if (game.outcome) return;
      const isOpen = earns(app.store.getSnapshot().profile, game);
      return introduce(openingInWords(game, level, isOpen, teaching));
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
        if (!swapped || !latest || !isDue(app.settings, nameOf(latest.lesson))) return;
        const before = { ...game, board: swapTiles(game.board, swapped.move) } as LevelGame;
        if (cellsShown(latest.lesson, before, swapped.move).length === 0) return;
        markLearnt(app.store, nameOf(latest.lesson));
      }).unsubscribe,
  );

  return {
    get advice() {
      return teaching?.lesson.rule ?? level.idea;
    },
    get demonstration() {
      return isAtRest ? (teaching?.demonstration ?? null) : null;
    },
  };
}
