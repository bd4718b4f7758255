import type { AnyActorRef } from 'xstate';

let running = $state.raw<AnyActorRef | null>(null);

/** The aim chart belongs to Battle's screen and not to the app's tree, so the inspector finds it here. */
export const runningAim = (): AnyActorRef | null => running;

/** Call it in an effect. Returns a stop. */
export function publishAim(actor: AnyActorRef): () => void {
  running = actor;
  return () => (running = null);
}
