/** docs/statecharts.md and its pictures. */
import { format, resolveConfig } from 'prettier';
import { CHART_IDS, CHART_NAMES, type ChartId } from '../../src/ui/inspector/charts';
import { drawCharts, MACHINES } from './charts';
import { ANY_STATE, outlineOf, type Bundle } from './outline';

const PAGE = 'docs/statecharts.md';

const INTRODUCTION = `# Statecharts

\`npm run diagrams\` writes this page and its pictures from the machines, and a test fails when they
are out of date. To watch the charts run, open the [inspector](inspector.md).

| In a diagram | Means |
|-|-|
| A dot with an arrow | The state that is entered first |
| A dashed box | A transient state, left in the same instant that it is entered |
| A double border | A final state |
| The dotted box, \`any state\` | The root's transitions, taken when the active state has none for the event |
| \`after swap\` | The transition waits for the delay named \`swap\` |
| \`[guard]\` | A condition. With no event above it, it is checked at once |
| \`1\`, \`2\`, \`else\` | The order in which the guards for one event are tried |
| \`EVENT / action\` inside a box | The event is handled without leaving the state |
`;

const SUMMARIES: Readonly<Record<ChartId, string>> = {
  turn: 'plays one command in any mode. Entering a state runs one pure step of the rules.',
  app: 'decides which screen is up, and opens the game that the address asks for.',
  run: 'takes a Battle from its first fight to its ending.',
  combo: 'follows one combo of one combatant. It counts turns, so it has no delays.',
};

const code = (names: readonly string[]): string =>
  names.flatMap((name) => (name ? `\`${name}\`` : [])).join(', ');

function rowOf({ source, triggers, condition, target, actions }: Bundle): string {
  const from = source === ANY_STATE ? 'any state' : code([source]);
  const to = target === null ? 'stays' : code([target]);
  return `| ${from} | ${code(triggers)} | ${code([condition])} | ${to} | ${code(actions)} |`;
}

function sectionOf(id: ChartId): string {
  return `## ${CHART_NAMES[id]}

[machines/${id}.ts](../machines/${id}.ts) ${SUMMARIES[id]}

![The ${id} chart. The table below lists its transitions.](statecharts/${id}.svg)

| From | On | If | To | Named actions |
|-|-|-|-|-|
${outlineOf(MACHINES[id]).bundles.map(rowOf).join('\n')}
`;
}

/** What each generated file should hold, by its path. */
export async function documentCharts(): Promise<Map<string, string>> {
  const markdown = [INTRODUCTION, ...CHART_IDS.map(sectionOf)].join('\n');
  const page = await format(markdown, { ...(await resolveConfig(PAGE)), filepath: PAGE });
  const pictures = Object.entries(await drawCharts());
  return new Map(pictures.map(([id, svg]) => [`docs/statecharts/${id}.svg`, svg])).set(PAGE, page);
}
