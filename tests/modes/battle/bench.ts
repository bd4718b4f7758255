/**
 * Battle's balance, by the same runs as `gemmatch simulate`.
 * Arguments: the runs for each row, a seed, and the classes if not all of them.
 */
import { BATTLE_BOTS, CLASS_IDS, simulateRuns } from '../../../src/modes/battle/bot';
import type { BattleFigures, RunResult } from '../../../src/modes/battle/bot';
import { anyChoice, anyOf, type Policy } from '../../../src/modes/battle/bot/simple';
import { CONTENT } from '../../../src/modes/battle/content';
import { previewOfOffer } from '../../../src/modes/battle/rules/offer-preview';
import { legalTakes } from '../../../src/modes/battle/rules/refusal';
import { combosFor, entry, idsInHand } from '../../../src/modes/battle/rules/rulebook';
import { printSetup } from '../../../src/modes/battle/rules/setup';

const [games = '200', seed = 'held-out', ...named] = process.argv.slice(2);
const trial = { games: Number(games), seed, maxMoves: 1000 };
if (!Number.isInteger(trial.games) || trial.games < 1) {
  throw new Error(`The number of runs must be a whole number from 1, not "${games}".`);
}

/** At random, but never a trade that the screen says would break a combo. */
const anyHarmlessChoice: Policy = (mode, game, dice) => {
  if (game.state.run.phase === 'choosingRoute') return anyChoice(mode, game, dice);
  const harmless = legalTakes(mode.rules, game.state).filter(
    (take) => previewOfOffer(mode.rules, game, take).breaks.length === 0,
  );
  return anyOf(game.state, harmless, dice);
};

const BOTS = {
  ...BATTLE_BOTS,
  'wary follower': { ...BATTLE_BOTS.follower, betweenFights: anyHarmlessChoice },
};

/** The abilities and relics held at the end of a win, and the combos finished on the way. */
const inWins = new Set<string>();
const misses: string[] = [];

function noteWin({ won, combosFinished, game }: RunResult): void {
  const { hero } = game.state.run;
  if (!won) return;
  for (const id of [...idsInHand(hero), ...hero.relics, ...Object.keys(combosFinished)])
    inWins.add(id);
}

function measure(classId: string, bot: keyof typeof BOTS, depth = 0): BattleFigures {
  const setup = printSetup({ classId, depth, kit: 0 });
  const before = process.cpuUsage();
  const figures = simulateRuns(BOTS[bot], setup, trial, bot === 'planner' ? noteWin : undefined);
  const { user, system } = process.cpuUsage(before);
  const cells = [
    classId,
    bot,
    depth,
    `${(100 * figures.winRate).toFixed(1)}%`,
    figures.medianTurnsPerFight,
    figures.distinctHands,
    `${figures.medianBestHit} / ${figures.medianFirstBestHit}`,
    figures.lossesByRoom.join(' '),
    ((user + system) / 1e6).toFixed(0),
  ];
  console.log(`| ${cells.join(' | ')} |`);
  return figures;
}

function checkClass(id: string): void {
  function expectWithin(what: string, value: number, least: number, most = Infinity): void {
    if (value >= least && value <= most) return;
    misses.push(`${id}: ${what} is ${Number(value.toFixed(3))}, outside ${least} to ${most}.`);
  }
  const planner = measure(id, 'planner');
  const [middle, deepest] = [5, 10].map((depth) => measure(id, 'planner', depth).winRate);
  expectWithin("the planner's win rate", planner.winRate, 0.75, 0.95);
  expectWithin('its win rate at depth 5', middle, deepest, planner.winRate);
  expectWithin('its win rate at depth 10', deepest, 0.1, 0.35);
  expectWithin('its median fight', planner.medianTurnsPerFight, 4, 8);
  expectWithin('its number of hands', planner.distinctHands, 30);
  expectWithin(
    'the growth of its best hit',
    (planner.medianBestHit ?? 0) / (planner.medianFirstBestHit ?? 1),
    4,
  );
  expectWithin("blind's win rate", measure(id, 'blind').winRate, 0, 0.15);
  expectWithin("random's win rate", measure(id, 'random').winRate, 0, 0.02);
  const { winRate, lossesByRoom } = measure(id, 'follower');
  expectWithin("follower's win rate", winRate, 0.1, 0.35);
  const losses = lossesByRoom.reduce((sum, count) => sum + count);
  expectWithin("the worst room's share of its losses", Math.max(...lossesByRoom) / losses, 0, 0.4);
  // It has no target. It shows how many of the follower's losses come from its trades.
  measure(id, 'wary follower');
  expectWithin('what combos add', planner.winRate - measure(id, 'comboless').winRate, 0.2);
  expectWithin('what choices add at depth 5', middle - measure(id, 'drifter', 5).winRate, 0.25);
}

console.log(
  '| Class | Bot | Depth | Won | Turns a fight | Hands | Best hit / first | Losses by room | CPU s |',
);
console.log(`${'|---'.repeat(9)}|`);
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
