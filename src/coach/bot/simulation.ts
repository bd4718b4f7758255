import type { Game } from '../../engine/game';
import type { Mode } from '../../engine/mode';
import { hashText } from '../../engine/random';
import type { Step } from '../../engine/step';
import { sumOf } from '../../engine/sum';
import { autoplay } from './autoplay';
import type { Bot } from './bots';

export interface Trial {
  readonly games: number;
  readonly seed: string;
  readonly maxMoves: number;
}

export interface GameFigures {
  readonly games: number;
  readonly moves: number;
  readonly medianMoves: number;
  readonly medianScore: number;
}

export interface BoardFigures extends GameFigures {
  /** Collected plus bonus. */
  readonly collectedPerMove: number;
  /** The shares of moves, from 0 to 1, whose chain was at least 3 and at least 5. */
  readonly chain3Share: number;
  readonly chain5Share: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** From the moves and the score of each game. */
export const gameFigures = (lengths: number[], scores: number[]): GameFigures => ({
  games: lengths.length,
  moves: sumOf(lengths, (moves) => moves),
  medianMoves: median(lengths),
  medianScore: median(scores),
});

/** The trial's seed is hashed, so that the longest one still leaves room for the game's number. */
export const seedOfGame = (seed: string, index: number): string => `${hashText(seed)}/${index}`;

/** `watch` sees each game as it ends. */
export function simulateBoards(
  mode: Mode,
  bot: Bot,
  trial: Trial,
  setup?: string,
  watch?: (end: Game) => void,
): BoardFigures {
  let [moves, collected, chains3, chains5] = [0, 0, 0, 0];
  const count = ({ events }: Step): void => {
    let chain = 0;
    for (const event of events) {
      if (event.type !== 'cleared') continue;
      collected += event.collected + event.bonus;
      chain = Math.max(chain, event.chain);
    }
    moves++;
    if (chain >= 3) chains3++;
    if (chain >= 5) chains5++;
  };

  const lengths: number[] = [];
  const scores: number[] = [];
  for (let index = 0; index < trial.games; index++) {
    const start = mode.start(seedOfGame(trial.seed, index), setup);
    const end = autoplay(mode, start, bot, trial.maxMoves, count);
    lengths.push(end.moves);
    scores.push(end.score);
    watch?.(end);
  }
  return {
    ...gameFigures(lengths, scores),
    collectedPerMove: collected / moves,
    chain3Share: chains3 / moves,
    chain5Share: chains5 / moves,
  };
}
