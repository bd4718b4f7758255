import type { AnyActorRef } from 'xstate';

export const CHART_IDS = ['turn', 'app', 'run', 'combo'] as const;
export type ChartId = (typeof CHART_IDS)[number];

export const CHART_NAMES: Readonly<Record<ChartId, string>> = {
  turn: 'Turn',
  app: 'App',
  run: 'Run',
  combo: 'Combo',
};

/** A running chart. */
export interface Subject {
  readonly chart: ChartId;
  readonly name: string;
  readonly actor: AnyActorRef;
}

/** Starts watching a chart, and returns the way to stop. */
export type Follow = (subject: Subject) => () => void;
