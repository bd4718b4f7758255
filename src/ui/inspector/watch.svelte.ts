/** Listens to every running chart. It only reads: nothing here sends to the game. */
import { untrack } from 'svelte';
import type { AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { stateName } from '../../../machines/state-name';
import type { Step } from '../../rules/game';
import type { Session } from '../session/session.svelte';
import type { RunningApp } from '../shell/app.svelte';
import { CHART_NAMES, type Subject } from './charts';
import { logEntry, LONGEST_LOG, type LogEntry } from './log';
import type { Mirrors } from './mirrors';
import { transitionId } from './transitions';

/** A running chart, as its latest event left it. */
export interface Watched extends Subject {
  readonly snapshot: AnyMachineSnapshot;
  /** The ids of the transitions last taken. One event can take several, through transient states. */
  readonly taken: readonly string[];
  /** The states that those led through, from first to last. */
  readonly route: readonly string[];
  /** Higher for a chart that moved more recently, and 0 for one that has not moved. */
  readonly recency: number;
}

type Listener = (event: InspectionEvent, subject: Subject) => void;

export interface Watch {
  /** Reactive. */
  readonly charts: readonly Watched[];
  /** Reactive, with the newest first. */
  readonly log: readonly LogEntry[];
  clearLog(): void;
  /** Hears of each actor that is running now, and then all that happens. Returns a stop. */
  listen(listener: Listener): () => void;
}

/** XState calls its inspectors in the middle of a transition, where a throw would end the game. */
function harmlessly(action: () => void): void {
  try {
    untrack(action);
  } catch (error) {
    console.error(error);
  }
}

/** XState reports an actor only as it is created, which a late listener has missed. */
function introduce(subject: Subject, listener: Listener): void {
  const { actor } = subject;
  for (const actorRef of [actor, ...Object.values<typeof actor>(actor.getSnapshot().children)]) {
    listener({ type: '@xstate.actor', actorRef, rootId: actor.sessionId }, subject);
  }
}

/** Call it as a component starts. It stops when that component goes. */
export function watchCharts(app: RunningApp): Watch {
  // Kept apart from its reactive copy, which an effect's teardown would read as it was before.
  let running: readonly Watched[] = [];
  let charts = $state.raw(running);
  let log = $state.raw<readonly LogEntry[]>([]);
  let listeners: readonly Listener[] = [];
  let moves = 0;

  /** `takeSteps` gives the steps of the rules that an event ran, and `onSteps` gets them next. */
  function follow(
    subject: Subject,
    takeSteps = (): Step[] => [],
    onSteps?: (steps: readonly Step[]) => void,
  ): () => void {
    const { actor, name } = subject;
    let shown: Watched = {
      ...subject,
      snapshot: actor.getSnapshot(),
      taken: [],
      route: [],
      recency: 0,
    };
    let taken: string[] = [];
    let route = [stateName(shown.snapshot.value)];

    function hear(event: InspectionEvent): void {
      for (const listener of listeners) listener(event, subject);
      if (event.actorRef !== actor) return;
      if (event.type === '@xstate.microstep') {
        const state = stateName((event.snapshot as AnyMachineSnapshot).value);
        taken.push(...event._transitions.map(transitionId));
        if (state !== route.at(-1)) route.push(state);
      } else if (event.type === '@xstate.snapshot' && event.snapshot.status !== 'stopped') {
        const moved = taken.length > 0 ? { taken, route, recency: ++moves } : {};
        shown = { ...shown, ...moved, snapshot: actor.getSnapshot() };
        charts = running = running.map((chart) => (chart.actor === actor ? shown : chart));
        const steps = takeSteps();
        const effects = steps.flatMap(({ events }) => events);
        log = [logEntry(name, event.event, route, effects), ...log.slice(0, LONGEST_LOG - 1)];
        [taken, route] = [[], route.slice(-1)];
        onSteps?.(steps);
      }
    }

    charts = running = [...running, shown];
    for (const listener of listeners) introduce(subject, listener);
    const hearing = actor.system.inspect((event) => harmlessly(() => hear(event)));
    return () => {
      hearing.unsubscribe();
      charts = running = running.filter((chart) => chart.actor !== actor);
    };
  }

  function followSession({ turn, entry }: Session): () => void {
    const steps: Step[] = [];
    let mirrors: Mirrors | undefined;
    let isOver = false;
    const stepping = turn.on('stepped', (step) => steps.push(step));
    const unfollow = follow(
      { chart: 'turn', name: CHART_NAMES.turn, actor: turn },
      () => steps.splice(0),
      (done) => done.forEach((step) => mirrors?.hear(step)),
    );
    if (entry.screen === 'battle') {
      // Imported here so that inspecting a board game does not fetch Battle.
      import('./mirrors').then(({ mirrorBattle }) => {
        if (!isOver) mirrors = mirrorBattle(turn.getSnapshot().context.game, follow);
      }, console.error);
    }
    return () => {
      isOver = true;
      stepping.unsubscribe();
      mirrors?.stop();
      unfollow();
    };
  }

  $effect.pre(() =>
    untrack(() => follow({ chart: 'app', name: CHART_NAMES.app, actor: app.actor })),
  );
  $effect.pre(() => {
    const { session } = app;
    if (session) return untrack(() => followSession(session));
  });

  return {
    get charts() {
      return charts;
    },
    get log() {
      return log;
    },
    clearLog: () => (log = []),
    listen(listener) {
      listeners = [...listeners, listener];
      for (const chart of running) introduce(chart, listener);
      return () => (listeners = listeners.filter((other) => other !== listener));
    },
  };
}
