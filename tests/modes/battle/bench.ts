/**
 * Battle's balance, by the same runs as `gemmatch simulate`.
 * Arguments: the runs for each row, a seed, and the classes if not all of them.
 */
import { BATTLE_BOTS, CLASS_IDS, simulateRuns } from '../../../src/modes/battle/bot';
import type { BattleBotName, RunResult } from '../../../src/modes/battle/bot';
import { CONTENT } from '../../../src/modes/battle/content';
import { combosFor, entry, idsInHand } from '../../../src/modes/battle/rules/rulebook';
import { printSetup } from '../../../src/modes/battle/rules/setup';

const [games = '200', seed = 'held-out', ...named] = process.argv.slice(2);
const trial = { games: Number(games), seed, maxMoves: 1000 };
if (!Number.isInteger(trial.games) || trial.games < 1) {
  throw new Error(`The number of runs must be a whole number from 1, not "${games}".`);
}

/** The abilities and relics held at the end of a planner's win, and the combos finished on the way. */
const inWins = new Set<string>();
const misses: string[] = [];

const heldAfter = ({ game }: RunResult): string[] => idsInHand(game.state.run.hero);
const percent = (part: number, whole: number): number => (whole === 0 ? 0 : (100 * part) / whole);

/** Plays one row of the table. All that it returns are percentages. */
function measure(classId: string, bot: BattleBotName, depth = 0, kit = 0) {
  const runs: RunResult[] = [];
  const setup = printSetup({ classId, depth, kit });
  const figures = simulateRuns(BATTLE_BOTS[bot], setup, trial, (run) => runs.push(run));
  const wins = runs.filter(({ won }) => won);
  const atBosses = runs.filter(({ won, game }) => !won && game.state.room.kind === 'boss');
  const unchanged = wins.filter((run) => run.firstHand.every((id) => heldAfter(run).includes(id)));
  const row = {
    won: percent(wins.length, runs.length),
    lostAtBosses: percent(atBosses.length, runs.length - wins.length),
    keptHand: percent(unchanged.length, wins.length),
  };
  for (const run of bot === 'planner' ? wins : []) {
    const { relics } = run.game.state.run.hero;
    for (const id of [...heldAfter(run), ...relics, ...Object.keys(run.combosFinished)]) {
      inWins.add(id);
    }
  }
  const cells = [
    ...[classId, bot, depth, kit + 1],
    ...Object.values(row).map((share) => `${share.toFixed(1)}%`),
    figures.distinctHands,
    figures.medianTurnsPerFight,
    figures.lossesByRoom.join(' '),
  ];
  console.log(`| ${cells.join(' | ')} |`);
  return row;
}

function checkClass(id: string): void {
  function expectWithin(what: string, value: number, least: number, most = 100): void {
    if (value >= least && value <= most) return;
    misses.push(`${id}: ${what} is ${value.toFixed(1)}, outside ${least} to ${most}.`);
  }
  const kitsAt = (depth: number) =>
    entry(CONTENT.classes, id).kits.map((_, kit) => measure(id, 'planner', depth, kit));

  const newcomer = measure(id, 'newcomer');
  expectWithin("the newcomer's win rate", newcomer.won, 18, 35);
  expectWithin('the share of its losses at bosses', newcomer.lostAtBosses, 0, 65);
  expectWithin('what the Hint adds', measure(id, 'hinted').won - newcomer.won, 0.1);

  const [shallow, middle, deepest] = [0, 5, 10].map(kitsAt);
  shallow.forEach(({ won }, kit) => expectWithin(`kit ${kit + 1} at depth 0`, won, 75, 97));
  deepest.forEach(({ won }, kit) => expectWithin(`kit ${kit + 1} at depth 10`, won, 10, 40));
  const rates = middle.map(({ won }) => won);
  expectWithin('the gap between kits at depth 5', Math.max(...rates) - Math.min(...rates), 0, 15);
  expectWithin("the second kit's wins with its hand kept", middle[1].keptHand, 0, 50);
  expectWithin('what swaps add', shallow[0].won - measure(id, 'blind').won, 45);
  expectWithin('what combos add', shallow[0].won - measure(id, 'comboless').won, 20);
  expectWithin("random's win rate", measure(id, 'random').won, 0, 2);
}

console.log(
  '| Class | Bot | Depth | Kit | Won | Losses at bosses | Wins with the hand kept | Hands | Turns a fight | Losses by room |',
);
console.log(`${'|---'.repeat(10)}|`);
const classIds = named.length > 0 ? named : CLASS_IDS;
classIds.forEach(checkClass);

const wanted = classIds.flatMap((id) => [
  ...entry(CONTENT.classes, id).abilities,
  ...combosFor(CONTENT, id).map((combo) => combo.id),
]);
for (const id of [...wanted, ...CONTENT.relics.map((relic) => relic.id)]) {
  if (!inWins.has(id)) misses.push(`${id} is in none of the planner's wins.`);
}
console.log(misses.length > 0 ? misses.join('\n') : 'Every target is met.');
if (misses.length > 0) process.exitCode = 1;
