import { BOTS, type BotName } from '../coach/bot/bots';
import { simulateBoards } from '../coach/bot/simulation';
import type { Game, ModeId } from '../engine/game';
import { InputError } from '../engine/input-error';
import type { BattleBotName } from '../modes/battle/bot';
import { entry } from '../modes/battle/rules/rulebook';
import { printSetup } from '../modes/battle/rules/setup';
import { medalShares } from '../modes/daily/bot/medal-shares';
import { LAST_LEVEL } from '../modes/expedition/rules/level';
import { loadRules } from '../platform/modes';
import { oneOf, parseSimulateOptions, wholeNumber, type SimulateOptions } from './simulate-options';

const plain = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: 2 });
const percent = (share: number): string => `${(share * 100).toFixed(2)}%`;

/** Every figure that a mode may report, in the order of printing. */
const LINES = [
  ['games', 'Games', plain],
  ['moves', 'Moves', plain],
  ['medianMoves', 'Median moves', plain],
  ['medianScore', 'Median score', plain],
  ['collectedPerMove', 'Collected + bonus per move', plain],
  ['chain3Share', 'Moves with combo 3 or more', percent],
  ['chain5Share', 'Moves with combo 5 or more', percent],
  ['medalGames', 'Games judged for medals', plain],
  ['none', 'No medal', percent],
  ['bronze', 'Bronze', percent],
  ['silver', 'Silver', percent],
  ['gold', 'Gold', percent],
  ['winRate', 'Runs won', percent],
  ['threeStarRate', 'Won with three stars', percent],
  ['medianTurnsPerFight', 'Median turns per fight', plain],
  ['combosPerFight', 'Combos per fight', plain],
  ['lossesByRoom', 'Losses by room', plain],
  ['distinctHands', 'Different hands at the end', plain],
  ['medianBestHit', 'Median best hit in a win', plain],
  ['medianFirstBestHit', 'The same, in its first fight', plain],
  ['movesPerCpuSecond', 'Moves per CPU second', plain],
] as const;

/** Null where a median of won runs has none to go by. */
type Figure = number | readonly number[] | null;
type Figures = Partial<Record<(typeof LINES)[number][0], Figure>> & { readonly moves: number };

/** Each game has a board of its own, whose medals take 300 more games to set. */
const MOST_MEDAL_GAMES = 200;

/** `dailies` are the games to judge for medals. */
type Play = () => Figures & { readonly dailies?: readonly Game[] };

function refuseStrayFlags({ mode, run, level }: SimulateOptions): void {
  for (const [owner, flags] of Object.entries({ battle: run, expedition: { level } })) {
    const [flag] = Object.entries(flags).find(([, text]) => text !== undefined) ?? [];
    if (flag && mode !== owner) throw new InputError(`--${flag} is only for --mode ${owner}.`);
  }
}

/** Loads and checks all that a trial needs first, so that only the play is timed. */
async function prepareBoards(options: SimulateOptions): Promise<Play> {
  const bot = BOTS[oneOf('bot', options.bot, Object.keys(BOTS) as BotName[])];
  const mode = await loadRules(options.mode);
  if (options.mode !== 'daily') return () => simulateBoards(mode, bot, options);
  return () => {
    const dailies: Game[] = [];
    const keep = (end: Game): unknown => dailies.length < MOST_MEDAL_GAMES && dailies.push(end);
    return { ...simulateBoards(mode, bot, options, undefined, keep), dailies };
  };
}

async function prepareBattle(options: SimulateOptions): Promise<Play> {
  const { BATTLE_BOTS, CLASS_IDS, simulateRuns } = await import('../modes/battle/bot');
  const bot = BATTLE_BOTS[oneOf('bot', options.bot, Object.keys(BATTLE_BOTS) as BattleBotName[])];
  const { classes, depths } = bot.mode.rules;
  const classId = oneOf('class', options.run.class ?? CLASS_IDS[0], CLASS_IDS);
  const depth = wholeNumber('depth', options.run.depth ?? '0', 0, depths.length);
  const kit = wholeNumber('kit', options.run.kit ?? '1', 1, entry(classes, classId).kits.length);
  return () => simulateRuns(bot, printSetup({ classId, depth, kit: kit - 1 }), options);
}

async function prepareLevel(options: SimulateOptions): Promise<Play> {
  const { LEVEL_BOTS, simulateLevel } = await import('../modes/expedition/bot');
  const bot = LEVEL_BOTS[oneOf('bot', options.bot, Object.keys(LEVEL_BOTS) as BotName[])];
  const level = wholeNumber('level', options.level, 1, LAST_LEVEL);
  return () => simulateLevel(bot, level, options);
}

const PREPARE: Partial<Record<ModeId, typeof prepareBoards>> = {
  battle: prepareBattle,
  expedition: prepareLevel,
};

function printFigure(figure: Figure, print: (value: number) => string): string {
  return figure === null ? 'no wins' : [figure].flat().map(print).join(' ');
}

function printTable(figures: Figures, mode: ModeId): string {
  return LINES.flatMap(([key, usualLabel, print]) => {
    const label = key === 'winRate' && mode === 'expedition' ? 'Levels won' : usualLabel;
    const value = figures[key];
    return value === undefined
      ? []
      : [`${label.padEnd(28)}${printFigure(value, print).padStart(12)}`];
  }).join('\n');
}

export async function simulate(args: string[]): Promise<void> {
  const options = parseSimulateOptions(args);
  refuseStrayFlags(options);
  const play = await (PREPARE[options.mode] ?? prepareBoards)(options);

  const before = process.cpuUsage();
  const { dailies, ...played } = play();
  const { user, system } = process.cpuUsage(before);
  const seconds = Math.max(1, user + system) / 1e6;

  const figures = {
    ...played,
    ...(dailies && { medalGames: dailies.length }),
    movesPerCpuSecond: Math.round(played.moves / seconds),
  };
  const medals = dailies && medalShares(dailies);
  console.log(
    options.json
      ? JSON.stringify({ ...figures, medals })
      : printTable({ ...figures, ...medals }, options.mode),
  );
}
