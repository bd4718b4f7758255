import type { AnyStateMachine } from 'xstate';
import { appMachine } from '../../machines/app';
import { comboMachine } from '../../machines/combo';
import { runMachine } from '../../machines/run';
import { turnMachine } from '../../machines/turn';
import { CHART_IDS, type ChartId } from '../../src/ui/inspector/charts';
import { layOut } from './layout';
import { outlineOf } from './outline';
import { drawSvg } from './svg';

export const MACHINES: Readonly<Record<ChartId, AnyStateMachine>> = {
  turn: turnMachine,
  app: appMachine,
  run: runMachine,
  combo: comboMachine,
};

/** The SVG of each chart, by its id. */
export async function drawCharts(): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const id of CHART_IDS) pictures[id] = drawSvg(await layOut(outlineOf(MACHINES[id])));
  return pictures;
}
