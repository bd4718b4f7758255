import { CONTENT } from '../../content/battle';
import { battle, createBattle, type BattleMode } from '../../modes/battle';
import { HERO, type BattleGame } from '../../rules/combat/state';
import type { Command } from '../../rules/commands';
import type { GameEvent } from '../../rules/events';
import { playCommand } from '../../rules/play';
import { openDice, seedStream, seedStreams, type Dice } from '../../rules/random';
import type { Step } from '../../rules/step';
import { median, seedOfGame, type Trial } from '../simulation';
import { planner } from './planner';
import { greedy, random, type Policy } from './simple';

export interface BattleBot {
  readonly mode: BattleMode;
  readonly policy: Policy;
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

export type BattleBotName = 'random' | 'greedy' | 'planner' | 'comboless';

export const BATTLE_BOTS: Readonly<Record<BattleBotName, BattleBot>> = {
  random: { mode: battle, policy: random },
  greedy: { mode: battle, policy: greedy },
  planner: { mode: battle, policy: planner },
  comboless: { mode: withoutBonuses, policy: planner },
};

export const CLASS_IDS: readonly string[] = CONTENT.classes.map(({ id }) => id);

/** The bot gets a copy with no seed and other streams, so it cannot know the refills or the dice. */
export function chooseCommand({ mode, policy }: BattleBot, game: BattleGame, dice: Dice): Command {
  const streams = seedStreams(`imagined ${dice.below(1_000_000_000)}`);
  return policy(mode, { ...game, seed: '', streams }, dice);
}

export interface RunResult {
  readonly won: boolean;
  readonly moves: number;
  readonly score: number;
  /** One for each fight begun, the last included whether or not it was won. */
  readonly turnsPerFight: readonly number[];
  /** How often the hero finished each combo, by id. */
  readonly combosFinished: Readonly<Record<string, number>>;
  readonly enemiesMet: readonly string[];
  readonly commands: readonly Command[];
  readonly game: BattleGame;
}

/** Plays a whole run with the real rules, or stops it, unwon, after `maxMoves` swaps. */
export function playRun(
  bot: BattleBot,
  classId: string,
  seed: string,
  maxMoves: number,
  watch?: (step: Step<BattleGame['state']>) => void,
): RunResult {
  const dice = openDice(seedStream(seed, 'battle bot'));
  let game = bot.mode.start(seed, classId);
  const turnsPerFight = [game.state.turn];
  const combosFinished: Record<string, number> = {};
  const enemiesMet = new Set(game.state.enemies.map(({ kind }) => kind));
  const commands: Command[] = [];
  const note = (event: GameEvent): void => {
    if (event.type === 'fightStarted') for (const kind of event.enemies) enemiesMet.add(kind);
    if (event.type !== 'comboCompleted' || event.owner.id !== HERO) return;
    combosFinished[event.comboId] = (combosFinished[event.comboId] ?? 0) + 1;
  };

  while (game.outcome === null && game.moves < maxMoves) {
    const command = chooseCommand(bot, game, dice);
    const step = playCommand(bot.mode, game, command);
    game = step.game;
    commands.push(command);
    step.events.forEach(note);
    turnsPerFight[game.state.run.fight - 1] = game.state.turn;
    watch?.(step);
  }
  const { moves, score, outcome } = game;
  const won = outcome === 'victory';
  return {
    won,
    moves,
    score,
    turnsPerFight,
    combosFinished,
    enemiesMet: [...enemiesMet],
    commands,
    game,
  };
}

export interface BattleFigures {
  readonly games: number;
  readonly moves: number;
  readonly medianMoves: number;
  readonly medianScore: number;
  readonly winRate: number;
  readonly medianTurnsPerFight: number;
  readonly combosPerFight: number;
}

/** The figures of `gemmatch simulate`. `watch` sees each run as it ends. */
export function simulateRuns(
  bot: BattleBot,
  classId: string,
  { games, seed, maxMoves }: Trial,
  watch?: (run: RunResult) => void,
): BattleFigures {
  const [lengths, scores, turns]: number[][] = [[], [], []];
  let [moves, wins, combos] = [0, 0, 0];
  for (let index = 0; index < games; index++) {
    const run = playRun(bot, classId, seedOfGame(seed, index), maxMoves);
    lengths.push(run.moves);
    scores.push(run.score);
    turns.push(...run.turnsPerFight);
    moves += run.moves;
    wins += Number(run.won);
    combos += run.game.state.tally.combos;
    watch?.(run);
  }
  return {
    games,
    moves,
    medianMoves: median(lengths),
    medianScore: median(scores),
    winRate: wins / games,
    medianTurnsPerFight: median(turns),
    combosPerFight: combos / turns.length,
  };
}
