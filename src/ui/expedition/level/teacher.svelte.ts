import { LEVELS } from '../../../content/expedition/levels';
import { swapTiles } from '../../../rules/board';
import { eventsOfType } from '../../../rules/events';
import type { RunningApp } from '../../shell/app.svelte';
import { cellsShown, demonstrate, lessonsOf } from './lessons';
import type { Demonstration, Lesson } from './lessons';
import type { LevelGame, LevelSession } from './level-session';

const nameOf = ({ id }: Lesson): string => `level:${id}`;

/** Points at a move whenever the board has one, until the player has once made such a move. */
export function teach(
  app: RunningApp,
  session: LevelSession,
): { readonly current: Demonstration | null } {
  const lessons = lessonsOf(LEVELS, session.game.state.level);
  const lesson = $derived(lessons.find((each) => !app.settings.seen.includes(nameOf(each))));
  const isAtRest = $derived(session.turnSnapshot.hasTag('ready'));
  const current = $derived(
    lesson && isAtRest ? demonstrate(lesson, session.mode, session.game) : null,
  );

  $effect(
    () =>
      session.turn.on('stepped', ({ events, game }) => {
        const [swapped] = eventsOfType(events, 'swapped');
        if (!swapped || !lesson) return;
        const before = { ...game, board: swapTiles(game.board, swapped.move) } as LevelGame;
        if (cellsShown(lesson, before, swapped.move).length === 0) return;
        app.vault.changeSettings({ seen: [...app.settings.seen, nameOf(lesson)] });
      }).unsubscribe,
  );

  return {
    get current() {
      return current;
    },
  };
}
