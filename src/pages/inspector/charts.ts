import type { AnyActorRef } from 'xstate';
import type { ModeCharts } from '../../kit/mode-charts';

export const MODE_CHARTS = Object.values(
  import.meta.glob<ModeCharts>('../../modes/*/inspector.ts', { eager: true, import: 'default' }),
);

/** The `id` of a machine. */
export type ChartId = string;

export const CHART_NAMES: Readonly<Record<ChartId, string>> = {
  app: 'App',
  session: 'Session',
  turn: 'Turn',
  tip: 'Tip',
  replay: 'Replay',
  editor: 'Editor',
  ...Object.assign({}, ...MODE_CHARTS.map(({ names }) => names)),
  writer: 'Writer',
  claim: 'Claim',
  language: 'Language',
};

export const CHART_IDS = Object.keys(CHART_NAMES);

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
