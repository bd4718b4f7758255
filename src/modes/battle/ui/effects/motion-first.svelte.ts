import { afterFrame } from '../../../../kit/animation/after-frame';
import type { Session } from '../../../../kit/session/session.svelte';
import { beatOf } from './beat';

/**
 * Follows a value, but keeps it as it was for the first frame of a cast. That frame then has only to
 * start the attack, which flies on while the next one lays out the words and numbers.
 */
export function motionFirst<Value>(session: Session, read: () => Value): () => Value {
  let isHeld = $state(false);
  let last = read();
  const value = $derived.by(() => (isHeld ? last : (last = read())));

  $effect(() => {
    const accepted = session.turn.on('accepted', ({ command }) => {
      if (command.type !== 'cast' || beatOf(session.settings) === 0) return;
      isHeld = true;
      afterFrame(() => (isHeld = false));
    });
    return () => accepted.unsubscribe();
  });

  return () => value;
}
