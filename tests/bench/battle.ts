/** Battle's balance, by the same runs as `gemmatch simulate`. Arguments: runs for each row, and a seed. */
import { BATTLE_BOTS, CLASS_IDS, simulateRuns } from '../../src/bot/battle';
import type { BattleBotName, BattleFigures, RunResult } from '../../src/bot/battle';
import { CONTENT } from '../../src/content/battle';
import { combosFor } from '../../src/rules/combat/rulebook';

const [games = '200', seed = 'balance'] = process.argv.slice(2);
const trial = { games: Number(games), seed, maxMoves: 1000 };
if (!Number.isInteger(trial.games) || trial.games < 1) {
  throw new Error(`The number of runs must be a whole number from 1, not "${games}".`);
}

const finished = new Set<string>();
const met = new Set<string>();
const misses: string[] = [];

function note({ combosFinished, enemiesMet, game }: RunResult): void {
  for (const id of Object.keys(combosFinished)) finished.add(id);
  for (const id of enemiesMet) met.add(id);
  // Only bosses have combos, and a boss fight is the last one of its run.
  for (const { kind, combosCompleted } of game.state.enemies) {
    if (combosCompleted > 0) for (const { id } of combosFor(CONTENT, kind)) finished.add(id);
  }
}

function measure(classId: string, bot: BattleBotName): BattleFigures {
  const before = process.cpuUsage();
  const figures = simulateRuns(BATTLE_BOTS[bot], classId, trial, note);
  const { user, system } = process.cpuUsage(before);
  const { winRate, medianTurnsPerFight, combosPerFight, medianMoves } = figures;
  const wins = `${(100 * winRate).toFixed(1)}%`;
  const seconds = ((user + system) / 1e6).toFixed(1);
  const cells = [
    classId,
    bot,
    wins,
    medianTurnsPerFight,
    combosPerFight.toFixed(2),
    medianMoves,
    seconds,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  return figures;
}

function expectWithin(what: string, value: number, least: number, most: number): void {
  if (value < least || value > most)
    misses.push(`${what} is ${value}, outside ${least} to ${most}.`);
}

console.log(
  '| Class | Bot | Runs won | Median turns a fight | Combos a fight | Median swaps | CPU s |',
);
console.log('|---|---|---|---|---|---|---|');
for (const id of CLASS_IDS) {
  expectWithin(`The random ${id}'s win rate`, measure(id, 'random').winRate, 0, 0.1);
  expectWithin(`The greedy ${id}'s win rate`, measure(id, 'greedy').winRate, 0.15, 0.55);
  const { winRate, combosPerFight, medianTurnsPerFight } = measure(id, 'planner');
  expectWithin(`The planning ${id}'s win rate`, winRate, 0.6, 0.9);
  expectWithin(`The planning ${id}'s combos a fight`, combosPerFight, 1, Infinity);
  expectWithin(`The planning ${id}'s median fight`, medianTurnsPerFight, 5, 10);
  expectWithin(`What combos add for the ${id}`, winRate - measure(id, 'comboless').winRate, 0.2, 1);
}
for (const { id, name } of CONTENT.combos)
  if (!finished.has(id)) misses.push(`${name} was never finished.`);
for (const { id, name } of CONTENT.enemies) if (!met.has(id)) misses.push(`${name} was never met.`);

console.log(
  misses.length > 0
    ? misses.join('\n')
    : 'Every target is met, every combo finished and every enemy met.',
);
if (misses.length > 0) process.exitCode = 1;
