/** Scripted players for the coach to review. */
import { autoplay } from '../../src/coach/bot/autoplay';
import type { Bot } from '../../src/coach/bot/bots';
import { sureCascade } from '../../src/coach/cascades';
import { gradeMove, isMistake, type Decision } from '../../src/coach/grade';
import { judgeMoves } from '../../src/coach/judge';
import { rowOf, type Move } from '../../src/engine/board';
import type { Game } from '../../src/engine/game';
import { suggestMove } from '../../src/engine/hint';
import type { Mode } from '../../src/engine/mode';
import { firesOnSwap } from '../../src/engine/tile';
import { previewSwap } from '../../src/engine/turn';

export const followsHints: Bot = (mode, game) => suggestMove(mode, game)!;

/** Plays the best of the moves that it likes, if it likes any. */
const preferring =
  (likes: (game: Game, move: Move) => boolean): Bot =>
  (mode, game) => {
    const ratings = judgeMoves(mode, game);
    return (ratings.find(({ move }) => likes(game, move)) ?? ratings[0]).move;
  };

const isSimple = (game: Game, move: Move): boolean =>
  previewSwap(game, move).made.length === 0 && sureCascade(game, move).length === 1;

/** Each is as good as the planner, but for one habit. */
export const PLAYERS = {
  missedSpecial: preferring((game, move) => previewSwap(game, move).made.length === 0),
  missedCombo: preferring((game, move) => sureCascade(game, move).length === 1),
  spentEarly: preferring((game, move) => previewSwap(game, move).tiles.some(firesOnSwap)),
  leftUnused: preferring((game, move) =>
    previewSwap(game, move).tiles.every(({ kind }) => kind === 'plain'),
  ),
  playedHigh: preferring((game, move) => !isSimple(game, move) || rowOf(move.to) < 4),
  ranDry(mode, game) {
    const ratings = judgeMoves(mode, game);
    if (!isSimple(game, ratings[0].move)) return ratings[0].move;
    return ratings.toSorted((a, b) => a.openMoves - b.openMoves)[0].move;
  },
} satisfies Record<string, Bot>;

/** Of the moves that have a grade. */
export function soundShareOf(decisions: readonly Decision[]): number {
  const graded = decisions.filter(({ grade }) => grade !== 'forced');
  return graded.filter(({ grade }) => !isMistake(grade)).length / graded.length;
}

/** The graded moves of a bot's game. */
export function decisionsOf(mode: Mode, bot: Bot, seed: string, moves: number): Decision[] {
  const decisions: Decision[] = [];
  let game = mode.start(seed);
  autoplay(mode, game, bot, moves, (step, { move }) => {
    decisions.push({ ...gradeMove(mode, game, move), game, played: move });
    game = step.game;
  });
  return decisions;
}
