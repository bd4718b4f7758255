import { StateMachine, type AnyStateMachine } from 'xstate';
import { layOut } from './layout';
import { outlineOf } from './outline';
import { drawSvg } from './svg';

/** Every chart in machines/, by its id. Only Vite can load this file, because of the glob. */
export const MACHINES: Readonly<Record<string, AnyStateMachine>> = Object.fromEntries(
  Object.values(import.meta.glob<object>('../../machines/**/*.ts', { eager: true }))
    .flatMap((file) => Object.values(file))
    .filter((exported) => exported instanceof StateMachine)
    .map((machine) => [machine.id, machine]),
);

/** Where the manual keeps a chart's picture. */
export const pictureFile = (id: string): string => `docs/statecharts/${id}.svg`;

/** The SVG of each chart, by its id. */
export async function drawCharts(): Promise<Record<string, string>> {
  const pictures: Record<string, string> = {};
  for (const [id, machine] of Object.entries(MACHINES)) {
    pictures[id] = drawSvg(await layOut(outlineOf(machine)));
  }
  return pictures;
}
