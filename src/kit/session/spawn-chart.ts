import { createActor, type Actor, type AnyStateMachine, type InputFrom } from 'xstate';
import { observe } from '../observe.svelte';
import type { Session } from './session.svelte';

export interface SpawnedChart<Logic extends AnyStateMachine> extends Pick<
  Actor<Logic>,
  'send' | 'on' | 'getSnapshot'
> {
  /** Reactive. */
  readonly current: ReturnType<Actor<Logic>['getSnapshot']>;
}

/** Runs a screen's own chart as a child of the session, so that it stops when the game does. */
export function spawnChart<Logic extends AnyStateMachine>(
  session: Session,
  logic: Logic,
  input?: InputFrom<Logic>,
): SpawnedChart<Logic> {
  session.send({ type: 'SPAWN', logic, input });
  const { status, context } = session.actor.getSnapshot();
  // A screen may come up after its game has stopped. Its chart then never starts.
  const actor = (
    status === 'active' ? context.screenCharts[logic.id] : createActor(logic, { input })
  ) as Actor<Logic>;
  const chart = observe(actor);
  return {
    get current() {
      return chart.current;
    },
    send: (event) => void (session.actor.getSnapshot().status === 'active' && actor.send(event)),
    getSnapshot: () => actor.getSnapshot(),
    on: (type, handler) => actor.on(type, handler),
  };
}
