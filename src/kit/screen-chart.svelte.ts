import type { AnyActorRef } from 'xstate';

let published = $state.raw<AnyActorRef | null>(null);

/** A chart that a screen has started is outside the app's tree, so the inspector finds it here. */
export const screenChart = (): AnyActorRef | null => published;

/** Call it in an effect. Returns a stop. */
export function publishChart(actor: AnyActorRef): () => void {
  published = actor;
  return () => {
    if (published === actor) published = null;
  };
}
