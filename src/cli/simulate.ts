import { BOTS } from '../coach/bot/bots';
import { simulateBoards } from '../coach/bot/simulation';
import { botNamed } from '../platform/cli/flags';
import type { Row, Simulation } from '../platform/cli/mode-cli';
import { loadRules } from '../platform/modes';
import { MODES } from './modes';
import { parseSimulateOptions } from './simulate-options';

const USUAL_ROWS: readonly Row[] = [
  ['games', 'Games'],
  ['moves', 'Moves'],
  ['medianMoves', 'Median moves'],
  ['medianScore', 'Median score'],
  ['collectedPerMove', 'Collected + bonus per move'],
  ['chain3Share', 'Moves with combo 3 or more', 'share'],
  ['chain5Share', 'Moves with combo 5 or more', 'share'],
];
const SPEED_ROW: Row = ['movesPerCpuSecond', 'Moves per CPU second'];

const prepareUsual: Simulation['prepare'] = async ({ mode, flags, ...trial }) => {
  const bot = botNamed(flags.bot, BOTS);
  const rules = await loadRules(mode);
  return () => simulateBoards(rules, bot, trial);
};

/** Null where a median of won games has none to go by. */
type Figure = number | readonly number[] | null;

const plain = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });
const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

function printRow([, label, kind]: Row, figure: Figure): string {
  const print = kind === 'share' ? percent : plain;
  const text = figure === null ? 'no wins' : [figure].flat().map(print).join(' ');
  return `${label.padEnd(28)}${text.padStart(12)}`;
}

function printTable(rows: readonly Row[], figures: Readonly<Record<string, Figure>>): string {
  return rows
    .flatMap((row) => (row[0] in figures ? printRow(row, figures[row[0]]) : []))
    .join('\n');
}

export async function simulate(args: string[]): Promise<void> {
  const options = parseSimulateOptions(args);
  const own = MODES.find(({ mode }) => mode === options.mode)?.simulation;
  const play = await (own?.prepare ?? prepareUsual)(options);

  const before = process.cpuUsage();
  const { untimed, ...played } = play();
  const { user, system } = process.cpuUsage(before);
  const seconds = Math.max(1, user + system) / 1e6;

  const figures = { ...played, movesPerCpuSecond: Math.round(played.moves / seconds) };
  const groups = untimed?.() ?? {};
  if (options.json) return console.log(JSON.stringify({ ...figures, ...groups }));
  const rows = [...USUAL_ROWS, ...(own?.rows ?? []), SPEED_ROW];
  console.log(printTable(rows, Object.assign(figures, ...Object.values(groups))));
}
