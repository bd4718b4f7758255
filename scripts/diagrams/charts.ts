import type { AnyStateMachine } from 'xstate';
import { appMachine } from '../../machines/app';
import { aimMachine } from '../../machines/battle/aim';
import { comboMachine } from '../../machines/battle/combo';
import { fightMachine } from '../../machines/battle/fight';
import { runMachine } from '../../machines/battle/run';
import { puzzleHintMachine } from '../../machines/puzzles/puzzle-hint';
import { replayMachine } from '../../machines/replay';
import { sessionMachine } from '../../machines/session';
import { turnMachine } from '../../machines/turn';
import { writerMachine } from '../../machines/writer';
import { CHART_IDS, type ChartId } from '../../src/pages/inspector/charts';
import { layOut } from './layout';
import { outlineOf } from './outline';
import { drawSvg } from './svg';

export const MACHINES: Readonly<Record<ChartId, AnyStateMachine>> = {
  app: appMachine,
  session: sessionMachine,
  turn: turnMachine,
  replay: replayMachine,
  run: runMachine,
  fight: fightMachine,
  combo: comboMachine,
  aim: aimMachine,
  'puzzle-hint': puzzleHintMachine,
  writer: writerMachine,
};

/** Where the manual keeps a chart's picture. */
export const pictureFile = (id: string): string => `docs/statecharts/${id}.svg`;

/** The SVG of each chart, by its id. */
export async function drawCharts(): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const id of CHART_IDS) pictures[id] = drawSvg(await layOut(outlineOf(MACHINES[id])));
  return pictures;
}
