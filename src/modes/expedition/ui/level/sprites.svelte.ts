import type { GameEvent } from '../../../../engine/events';
import type { Game } from '../../../../engine/game';
import type { Motion } from '../../../../kit/animation/animate';
import { removeAfter } from '../../../../kit/animation/attachments.svelte';
import { motion } from '../../../../kit/animation/motion.svelte';
import type { Session } from '../../../../kit/session/session.svelte';
import { eventsToShow } from './level-session';

/**
 * Decoration that each step sets going, for as long as it moves. There is none at instant speed or
 * under reduced motion. `before` is the game as the step found it.
 */
export function spritesOfSteps<Sprite extends { readonly motion: Motion }>(
  session: () => Session,
  spritesOf: (events: readonly GameEvent[], before: Game) => readonly Sprite[],
): { readonly current: readonly Sprite[] } {
  let current = $state.raw<readonly Sprite[]>([]);

  function add(sprites: readonly Sprite[]): void {
    if (sprites.length === 0) return;
    current = [...current, ...sprites];
    const life = Math.max(...sprites.map(({ motion }) => (motion.delay ?? 0) + motion.duration));
    removeAfter(life, () => (current = current.filter((other) => !sprites.includes(other))));
  }

  $effect(() => {
    const { turn } = session();
    let before = turn.getSnapshot().context.game;
    return turn.on('stepped', ({ events, game }) => {
      const isStill = motion.reduced || session().settings.speed === 'instant';
      if (!isStill) add(spritesOf(eventsToShow(session(), events), before));
      before = game;
    }).unsubscribe;
  });

  return {
    get current() {
      return current;
    },
  };
}
