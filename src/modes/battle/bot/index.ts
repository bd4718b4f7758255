import { gameFigures, median, seedOfGame, type GameFigures } from '../../../coach/bot/simulation';
import type { Trial } from '../../../coach/bot/simulation';
import type { Command } from '../../../engine/commands';
import { eventsOfType } from '../../../engine/events';
import { playCommand } from '../../../engine/play';
import { openDice, seedStream, seedStreams, type Dice } from '../../../engine/random';
import type { Step } from '../../../engine/step';
import { CONTENT } from '../content';
import { battle, createBattle, type BattleMode } from '../rules/mode';
import { idsInHand } from '../rules/rulebook';
import { floorOf, HERO, type BattleGame, type BattleState } from '../rules/state';
import { bestChoice } from './choices';
import { chooseAsNewcomer, fightAsNewcomer, fightWithHints } from './newcomer';
import { planTurn } from './planner';
import { anyChoice, anySwap, castAtRandom, castGreedily, followTags, type Policy } from './simple';

export interface BattleBot {
  readonly mode: BattleMode;
  readonly inFights: Policy;
  readonly betweenFights: Policy;
}

/** Combos still complete, and so break armour, but pay nothing. An enemy's own combo is untouched. */
const withoutBonuses = createBattle({
  ...CONTENT,
  combos: CONTENT.combos.map((combo) =>
    CONTENT.classes.some(({ id }) => combo.classes.includes(id))
      ? { ...combo, bonuses: [] }
      : combo,
  ),
});

const planner: BattleBot = {
  mode: battle,
  inFights: planTurn,
  betweenFights: ({ rules }, game) => bestChoice(rules, game),
};

const planBlindly: Policy = (mode, game, dice) => {
  const command = planTurn(mode, game);
  return command.type === 'swap' ? anySwap(mode, game, dice) : command;
};

const careless = (inFights: Policy): BattleBot => ({
  mode: battle,
  inFights,
  betweenFights: anyChoice,
});

export const BATTLE_BOTS = {
  random: careless(castAtRandom),
  greedy: careless(castGreedily),
  follower: careless(followTags),
  newcomer: { mode: battle, inFights: fightAsNewcomer, betweenFights: chooseAsNewcomer },
  hinted: { mode: battle, inFights: fightWithHints, betweenFights: chooseAsNewcomer },
  planner,
  blind: { ...planner, inFights: planBlindly },
  drifter: careless(planTurn),
  comboless: { ...planner, mode: withoutBonuses },
} as const satisfies Record<string, BattleBot>;

export type BattleBotName = keyof typeof BATTLE_BOTS;

export const CLASS_IDS: readonly string[] = CONTENT.classes.map(({ id }) => id);

/** The bot gets a copy with no seed and other streams, so it cannot know refills, dice or offers to come. */
export function chooseCommand(bot: BattleBot, game: BattleGame, dice: Dice): Command {
  const streams = seedStreams(`imagined ${dice.below(1_000_000_000)}`);
  const policy = game.state.run.phase === 'fighting' ? bot.inFights : bot.betweenFights;
  return policy(bot.mode, { ...game, seed: '', streams }, dice);
}

export interface RunResult {
  readonly won: boolean;
  readonly moves: number;
  readonly score: number;
  /** One for each fight begun, the last included whether or not it was won. */
  readonly turnsPerFight: readonly number[];
  readonly firstBestHit: number;
  readonly firstHand: readonly string[];
  /** How often the hero finished each combo, by id. */
  readonly combosFinished: Readonly<Record<string, number>>;
  readonly enemiesMet: readonly string[];
  readonly commands: readonly Command[];
  readonly game: BattleGame;
}

/** Plays a whole run with the real rules, or stops it, unwon, after `maxMoves` swaps. */
export function playRun(
  bot: BattleBot,
  setup: string,
  seed: string,
  maxMoves: number,
  watch?: (step: Step<BattleState>) => void,
): RunResult {
  const dice = openDice(seedStream(seed, 'battle bot'));
  let game = bot.mode.start(seed, setup);
  const firstHand = idsInHand(game.state.run.hero);
  let firstBestHit = 0;
  const turnsByFloor = new Map<number, number>();
  const combosFinished: Record<string, number> = {};
  const enemiesMet = new Set<string>();
  const commands: Command[] = [];

  while (game.outcome === null && game.moves < maxMoves) {
    const command = chooseCommand(bot, game, dice);
    const step = playCommand(bot.mode, game, command);
    game = step.game;
    commands.push(command);
    const { run, map, room } = game.state;
    for (const { kind } of room.enemies) enemiesMet.add(kind);
    for (const { owner, comboId } of eventsOfType(step.events, 'comboCompleted')) {
      if (owner.id === HERO) combosFinished[comboId] = (combosFinished[comboId] ?? 0) + 1;
    }
    if (room.turn > 0) turnsByFloor.set(floorOf(map), room.turn);
    if (floorOf(map) === 0) firstBestHit = run.tally.bestHit;
    watch?.(step);
  }
  const { moves, score, outcome } = game;
  return {
    won: outcome === 'victory',
    moves,
    score,
    turnsPerFight: [...turnsByFloor.values()],
    firstBestHit,
    firstHand,
    combosFinished,
    enemiesMet: [...enemiesMet],
    commands,
    game,
  };
}

export interface BattleFigures extends GameFigures {
  readonly winRate: number;
  readonly medianTurnsPerFight: number;
  readonly combosPerFight: number;
  /** A count for each room of the run. */
  readonly lossesByRoom: readonly number[];
  /** At the end of a run, whatever the order and the upgrades. */
  readonly distinctHands: number;
  /** Over won runs, and null if there are none. */
  readonly medianBestHit: number | null;
  readonly medianFirstBestHit: number | null;
}

/** The figures of `gemmatch simulate`. `watch` sees each run as it ends. */
export function simulateRuns(
  bot: BattleBot,
  setup: string,
  { games, seed, maxMoves }: Trial,
  watch?: (run: RunResult) => void,
): BattleFigures {
  const [lengths, scores, turns, bestHits, firstBestHits]: number[][] = [[], [], [], [], []];
  const lossesByRoom = bot.mode.rules.acts.flatMap(({ floors }) => floors.map(() => 0));
  const hands = new Set<string>();
  let combos = 0;
  for (let index = 0; index < games; index++) {
    const result = playRun(bot, setup, seedOfGame(seed, index), maxMoves);
    const { run, map } = result.game.state;
    lengths.push(result.moves);
    scores.push(result.score);
    turns.push(...result.turnsPerFight);
    combos += run.tally.combos;
    hands.add(idsInHand(run.hero).sort().join());
    if (result.game.outcome === 'defeat') lossesByRoom[floorOf(map)]++;
    if (result.won) {
      bestHits.push(run.tally.bestHit);
      firstBestHits.push(result.firstBestHit);
    }
    watch?.(result);
  }
  const wins = bestHits.length;
  return {
    ...gameFigures(lengths, scores),
    winRate: wins / games,
    medianTurnsPerFight: median(turns),
    combosPerFight: combos / turns.length,
    lossesByRoom,
    distinctHands: hands.size,
    medianBestHit: wins > 0 ? median(bestHits) : null,
    medianFirstBestHit: wins > 0 ? median(firstBestHits) : null,
  };
}
