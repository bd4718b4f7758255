import type { BattleBotName } from '../bot/battle';
import { BOTS, type BotName } from '../bot/bots';
import { simulateBoards } from '../bot/simulation';
import { MODES } from '../modes/registry';
import { InputError } from '../rules/input-error';
import { oneOf, parseSimulateOptions, type SimulateOptions } from './simulate-options';

const plain = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });
const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Every figure that a mode may report, in the order of printing. */
const LINES = [
  ['games', 'Games', plain],
  ['moves', 'Moves', plain],
  ['medianMoves', 'Median moves', plain],
  ['medianScore', 'Median score', plain],
  ['collectedPerMove', 'Collected + bonus per move', plain],
  ['chain3Share', 'Moves with chain 3 or more', percent],
  ['chain5Share', 'Moves with chain 5 or more', percent],
  ['winRate', 'Runs won', percent],
  ['medianTurnsPerFight', 'Median turns per fight', plain],
  ['combosPerFight', 'Combos per fight', plain],
  ['movesPerCpuSecond', 'Moves per CPU second', plain],
] as const;

type Figures = Partial<Record<(typeof LINES)[number][0], number>> & { readonly moves: number };

/** Loads and checks all that a trial needs first, so that only the play is timed. */
async function prepareBoards(options: SimulateOptions): Promise<() => Figures> {
  if (options.classId !== undefined) throw new InputError('--class is only for --mode battle.');
  const bot = BOTS[oneOf('bot', options.bot, Object.keys(BOTS) as BotName[])];
  const mode = await MODES[options.mode].load();
  return () => simulateBoards(mode, bot, options);
}

async function prepareBattle(options: SimulateOptions): Promise<() => Figures> {
  const { BATTLE_BOTS, CLASS_IDS, simulateRuns } = await import('../bot/battle');
  const bot = BATTLE_BOTS[oneOf('bot', options.bot, Object.keys(BATTLE_BOTS) as BattleBotName[])];
  const classId = oneOf('class', options.classId ?? CLASS_IDS[0], CLASS_IDS);
  return () => simulateRuns(bot, classId, options);
}

function printTable(figures: Figures): string {
  return LINES.flatMap(([key, label, print]) => {
    const value = figures[key];
    return value === undefined ? [] : [`${label.padEnd(28)}${print(value).padStart(12)}`];
  }).join('\n');
}

export async function simulate(args: string[]): Promise<void> {
  const options = parseSimulateOptions(args);
  const prepare = MODES[options.mode].screen === 'battle' ? prepareBattle : prepareBoards;
  const play = await prepare(options);

  const before = process.cpuUsage();
  const played = play();
  const { user, system } = process.cpuUsage(before);
  const seconds = Math.max(1, user + system) / 1e6;

  const figures = { ...played, movesPerCpuSecond: Math.round(played.moves / seconds) };
  console.log(options.json ? JSON.stringify(figures) : printTable(figures));
}
