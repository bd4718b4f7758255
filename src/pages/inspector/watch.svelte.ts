/** Listens to every running chart. It only reads: nothing here sends to the game. */
import { untrack } from 'svelte';
import type { AnyActorRef, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { stateNames } from '../../../machines/state-name';
import type { TurnActor } from '../../../machines/turn';
import type { Step } from '../../engine/step';
import { reportMissingExtra } from '../../kit/downloads/missing.svelte';
import type { ChartGroup, Follow, Mirrors } from '../../kit/mode-charts';
import { CHART_NAMES, chartOf, MODE_CHARTS, treeOf, type ChartId } from './charts';
import { logRow, LONGEST_LOG, type LogRow } from './log';
import { transitionId } from './transitions';

/** A running chart, as its latest event left it. */
export interface Watched {
  readonly chart: ChartId;
  readonly name: string;
  readonly group: ChartGroup | undefined;
  readonly actor: AnyActorRef;
  readonly snapshot: AnyMachineSnapshot;
  /** The ids of the transitions last taken. One event can take several, through transient states. */
  readonly taken: readonly string[];
  /** The states that it was in on the way, from first to last. */
  readonly route: readonly (readonly string[])[];
  /** Higher for a chart that moved more recently, and 0 for one that has not moved. */
  readonly recency: number;
}

/** `snapshot` comes with an actor that was running already. A new one has none yet. */
type Listener = (event: InspectionEvent, name: string, snapshot?: AnyMachineSnapshot) => void;

export interface Watch {
  /** Reactive: the actors that have no parent, a mode's mirrors among them. */
  readonly roots: readonly AnyActorRef[];
  /** Reactive, with each parent before its children. */
  readonly charts: readonly Watched[];
  /** Reactive, with the newest first. */
  readonly log: readonly LogRow[];
  clearLog(): void;
  /** Hears of each actor that is running now, and then all that happens. Returns a stop. */
  listen(listener: Listener): () => void;
}

/** What a chart has done so far in answer to one event. */
interface Macrostep {
  readonly order: number;
  readonly taken: string[];
  readonly route: string[][];
}

/** XState calls its inspectors in the middle of a transition, where a throw would end the game. */
function withoutThrowing(action: () => void): void {
  try {
    untrack(action);
  } catch (error) {
    console.error(error);
  }
}

/** Collects the steps of the rules that a turn runs, and passes them on to its mode's mirrors. */
function followSteps(turn: TurnActor, follow: Follow): { take(): Step[]; stop(): void } {
  const steps: Step[] = [];
  let mirrors: Mirrors | undefined;
  let isStopped = false;
  const stepping = turn.on('stepped', (step) => steps.push(step));
  const own = MODE_CHARTS.find(({ mode }) => mode === turn.getSnapshot().context.mode.id);
  own?.loadMirrors?.().then((mirror) => {
    if (!isStopped) mirrors = mirror(turn.getSnapshot().context.game, follow);
  }, reportMissingExtra);
  return {
    take() {
      const taken = steps.splice(0);
      for (const step of taken) mirrors?.hear(step);
      return taken;
    },
    stop() {
      isStopped = true;
      stepping.unsubscribe();
      mirrors?.stop();
    },
  };
}

/* eslint-disable svelte/prefer-svelte-reactivity -- only `charts` and `log` are read by components */

/** Call it as a component starts. It stops when that component goes. */
export function watchCharts(trees: () => readonly AnyActorRef[]): Watch {
  const roots = new Map<AnyActorRef, { name?: string; group?: ChartGroup }>();
  const watched = new Map<AnyActorRef, Watched>();
  const macrosteps = new WeakMap<AnyActorRef, Macrostep>();
  const turns = new Map<AnyActorRef, ReturnType<typeof followSteps>>();
  const listeners = new Set<Listener>();
  let charts = $state.raw<readonly Watched[]>([]);
  let log = $state.raw<readonly LogRow[]>([]);
  let events = 0;

  function nameOf(actor: AnyActorRef): string {
    const chart = chartOf(actor);
    return roots.get(actor)?.name ?? (chart ? CHART_NAMES[chart] : actor.id);
  }

  /** XState reports an actor only as it is created, which a late listener has missed. */
  function reportRunning(root: AnyActorRef, listener: Listener): void {
    for (const actorRef of treeOf(root)) {
      const event = { type: '@xstate.actor', actorRef, rootId: root.sessionId } as const;
      listener(event, nameOf(actorRef), actorRef.getSnapshot());
    }
  }

  function forget(actor: AnyActorRef): void {
    const steps = turns.get(actor);
    watched.delete(actor);
    turns.delete(actor);
    steps?.stop();
  }

  /** Takes in the charts that have started, and drops those that have stopped. */
  function refresh(): void {
    const running = [...roots.keys()].flatMap(treeOf);
    for (const actor of running) {
      const chart = chartOf(actor);
      if (!chart || watched.has(actor)) continue;
      const [name, group, snapshot] = [nameOf(actor), roots.get(actor)?.group, actor.getSnapshot()];
      watched.set(actor, { chart, name, group, actor, snapshot, taken: [], route: [], recency: 0 });
      if (chart === 'turn') turns.set(actor, followSteps(actor, follow));
    }
    charts = running.flatMap((actor) => watched.get(actor) ?? []);
    for (const actor of watched.keys()) if (!running.includes(actor)) forget(actor);
  }

  function macrostepOf({ actor, snapshot }: Watched): Macrostep {
    const macrostep = macrosteps.get(actor) ?? {
      order: ++events,
      taken: [],
      route: [stateNames(snapshot.value)],
    };
    macrosteps.set(actor, macrostep);
    return macrostep;
  }

  function onEvent(event: InspectionEvent): void {
    const actor = event.actorRef as AnyActorRef;
    for (const listener of listeners) listener(event, nameOf(actor));
    const chart = watched.get(actor);
    if (chart && event.type === '@xstate.microstep') {
      const { taken, route } = macrostepOf(chart);
      const states = stateNames((event.snapshot as AnyMachineSnapshot).value);
      taken.push(...event._transitions.map(transitionId));
      if (String(states) !== String(route.at(-1))) route.push(states);
    }
    if (event.type !== '@xstate.snapshot') return;
    if (chart && event.snapshot.status !== 'stopped') {
      const { order, taken, route } = macrostepOf(chart);
      const moved = taken.length > 0 && { taken, route, recency: order };
      macrosteps.delete(actor);
      watched.set(actor, { ...chart, ...moved, snapshot: actor.getSnapshot() });
      const effects = (turns.get(actor)?.take() ?? []).flatMap((step) => step.events);
      // A child finishes its answer before the parent that asked, so the rows need sorting.
      const row = logRow(order, chart.name, event.event, route, effects);
      log = [row, ...log].sort((a, b) => b.order - a.order).slice(0, LONGEST_LOG);
    }
    refresh();
  }

  function follow(root: AnyActorRef, name?: string, group?: ChartGroup): () => void {
    roots.set(root, { name, group });
    for (const listener of listeners) reportRunning(root, listener);
    const subscription = root.system.inspect((event) => withoutThrowing(() => onEvent(event)));
    refresh();
    return () => {
      subscription.unsubscribe();
      roots.delete(root);
      refresh();
    };
  }

  $effect.pre(() => {
    const stops = trees().map((root) => untrack(() => follow(root)));
    return () => stops.forEach((stop) => stop());
  });

  return {
    get roots() {
      return charts.map(({ actor }) => actor).filter((actor) => roots.has(actor));
    },
    get charts() {
      return charts;
    },
    get log() {
      return log;
    },
    clearLog: () => (log = []),
    listen(listener) {
      listeners.add(listener);
      for (const root of roots.keys()) reportRunning(root, listener);
      return () => listeners.delete(listener);
    },
  };
}
