import type { AnyActorRef } from 'xstate';

export const CHART_NAMES = {
  app: 'App',
  session: 'Session',
  turn: 'Turn',
  replay: 'Replay',
  run: 'Run',
  fight: 'Fight',
  combo: 'Combo',
  aim: 'Aim',
  'puzzle-hint': 'Puzzle hint',
  writer: 'Writer',
};

/** Each is the `id` of a machine. */
export type ChartId = keyof typeof CHART_NAMES;

export const CHART_IDS = Object.keys(CHART_NAMES) as ChartId[];

/** Undefined for an actor that is not a chart, such as a listener or a promise. */
export function chartOf(actor: AnyActorRef): ChartId | undefined {
  const { logic } = actor as { logic?: { id?: string } };
  return CHART_IDS.find((id) => id === logic?.id);
}

export const childrenOf = (actor: AnyActorRef): AnyActorRef[] =>
  Object.values(actor.getSnapshot().children ?? {});

/** An actor and all below it, each parent before its children. */
export const treeOf = (actor: AnyActorRef): AnyActorRef[] => [
  actor,
  ...childrenOf(actor).flatMap(treeOf),
];

/** Starts watching an actor and all below it, and returns the way to stop. */
export type Follow = (root: AnyActorRef, name?: string) => () => void;
