import { describe, expect, test } from 'vitest';
import { autoplay } from '../../src/coach/bot/autoplay';
import { BOTS } from '../../src/coach/bot/bots';
import { SMALLEST_COST } from '../../src/coach/grade';
import { judgeMoves, ratingOf } from '../../src/coach/judge';
import { explain, type Reason } from '../../src/coach/reasons';
import { costliestOf } from '../../src/coach/lessons';
import { reviewGame } from '../../src/coach/review';
import { describeReason, describeReasons } from '../../src/coach/ui/reason-words';
import type { Move } from '../../src/engine/board';
import { eventsOfType } from '../../src/engine/events';
import type { Game } from '../../src/engine/game';
import type { Mode } from '../../src/engine/mode';
import { legalMoves } from '../../src/engine/moves';
import { parseMove, printBoard, printMove } from '../../src/engine/notation';
import { playCommand } from '../../src/engine/play';
import { seedStreams } from '../../src/engine/random';
import { firesOnSwap, type Face } from '../../src/engine/tile';
import { previewSwap } from '../../src/engine/turn';
import { classic } from '../../src/modes/arcade/rules/classic';
import { practice } from '../../src/modes/arcade/rules/practice';
import { timed } from '../../src/modes/arcade/rules/timed';
import { zen } from '../../src/modes/arcade/rules/zen';
import { daily } from '../../src/modes/daily/rules/mode';
import { kindName } from '../../src/platform/words/tiles';
import { decisionsOf } from './players';

/** None of these is among the refills that the coach imagines. */
const REFILLS = Array.from({ length: 400 }, (_, index) => seedStreams(`real ${index}`));

/** What really comes of a move, once for each refill. */
function playOut(mode: Mode, game: Game, move: Move, refills = 32) {
  return REFILLS.slice(0, refills).map((streams) => {
    const { game: after, events } = playCommand(mode, { ...game, streams }, { type: 'swap', move });
    const clears = eventsOfType(events, 'cleared');
    const cleared = clears.flatMap(({ tiles }) => tiles);
    return {
      after,
      chain: clears.length,
      cleared,
      points: after.score - game.score,
      made: clears.flatMap(({ made }) => made.map(({ face }) => face)),
      spent: cleared.filter(({ id }) => id < game.nextTileId),
    };
  });
}

type Play = ReturnType<typeof playOut>[number];

const named = (faces: readonly Face[], name: string) =>
  faces.filter(({ kind }) => kindName(kind) === name).length;
const mean = (plays: Play[], measure: (play: Play) => number | boolean) =>
  plays.reduce((sum, play) => sum + Number(measure(play)), 0) / plays.length;
const least = (plays: Play[], measure: (play: Play) => number) => Math.min(...plays.map(measure));

const openMoves = ({ after: { board } }: Play) =>
  legalMoves(board).filter(({ from, to }) => !firesOnSwap(board[from]) && !firesOnSwap(board[to]));
const specials = ({ after }: Play) => after.board.filter((tile) => tile?.kind !== 'plain');
const reserve = ({ after }: Play) => after.board.filter(firesOnSwap).length;
const isDead = ({ after }: Play) => after.outcome === 'noMoves';

/** The best opening of the next move, in tiles, with a special that it makes as three more. */
function bestNext(play: Play) {
  const steps = openMoves(play).map((move) => previewSwap(play.after, move));
  return Math.max(0, ...steps.map(({ collected, made }) => collected + 3 * made.length));
}

interface Evidence {
  readonly better: Play[];
  readonly worse: Play[];
  /** What the pattern captured. */
  readonly said: string[];
  readonly isHedged: boolean;
  /** Holds in every refill, or in most if the sentence says that it depends on them. */
  asPromised(holds: (play: Play) => boolean): boolean;
  tendsTo(measure: (play: Play) => number | boolean): boolean;
}

/** A kept tile is never beyond the reach of a freak refill, so one of those is allowed for. */
function keeps({ better, worse, said: [name], isHedged }: Evidence) {
  const spent = (play: Play) => named(play.spent, name);
  const kept = better.filter((play) => spent(play) === 0).length;
  return (
    mean(worse, (play) => spent(play) > 0) > 0.5 &&
    kept >= (isHedged ? better.length / 2 : better.length - 1)
  );
}

/** "makes" or "will probably make". */
const does = (verb: string) => `(?:${verb}s|will probably ${verb})`;

const TRUTHS: Record<string, (evidence: Evidence) => boolean> = {
  [`It ${does('make')} a ([\\w ]+)`]: ({ said: [name], worse, asPromised }) =>
    asPromised(({ made }) => named(made, name) > least(worse, ({ made }) => named(made, name))),
  [`It ${does('use')} your ([\\w ]+)`]: ({ said: [name], worse, asPromised }) =>
    asPromised(({ spent }) => named(spent, name) > least(worse, ({ spent }) => named(spent, name))),
  'The falling gems (?:match again, for|will probably make) a combo of (\\d+) or more': (seen) =>
    seen.asPromised(({ chain }) => chain >= Number(seen.said[0])),
  'It clears (\\d+) gems instead of (\\d+)': ({ said, better, worse }) =>
    [better, worse].every(
      (plays, index) => least(plays, ({ cleared }) => cleared.length) === Number(said[index]),
    ),
  'It (?:tends to score more|scores about [\\d,]+0 points on average, instead of [\\d,]+0)': ({
    tendsTo,
  }) => tendsTo(({ points }) => points),
  [`It ${does('save')} your ([\\w ]+) for later`]: keeps,
  [`It ${does('keep')} your ([\\w ]+) for when you have no other swap`]: keeps,
  '(?:A|If it survives, the) Hypercube can rescue you when you have no other swap': ({
    better,
    worse,
  }) => mean(better, (play) => reserve(play) > least(worse, reserve)) > 0.5,
  'It tends to leave you more special gems, or stronger ones': ({ tendsTo }) =>
    tendsTo((play) => specials(play).length) || tendsTo(reserve),
  'It cuts the risk that this move ends the game from about \\d*[05]% to (?:almost none|\\d*[05]%)':
    ({ better, worse }) => mean(better, isDead) < mean(worse, isDead),
  'It leaves about \\d+ possible swaps? instead of \\d+, so you are less likely to run out': ({
    tendsTo,
  }) => tendsTo((play) => openMoves(play).length),
  'It makes you less likely to run out of swaps': ({ tendsTo }) =>
    tendsTo((play) => 1 - 1 / (1 + openMoves(play).length + 5 * reserve(play))),
  'It tends to set up a stronger next move': ({ tendsTo }) => tendsTo(bestNext),
  'It tends to leave more swaps to choose from': ({ tendsTo }) =>
    tendsTo((play) => openMoves(play).length),
  'It tends to put more time on the clock': ({ tendsTo }) =>
    tendsTo(({ after }) => (after.state as { remaining: number }).remaining),
};

/** Each sentence of a reason, with the pattern that it fits and whether it came true. */
function check(mode: Mode, game: Game, best: Move, played: Move, reasons: readonly Reason[]) {
  // A risk of a few in a hundred shows only over many refills.
  const refills = reasons.some(({ type }) => type === 'risk') ? REFILLS.length : undefined;
  const [better, worse] = [best, played].map((move) => playOut(mode, game, move, refills));
  return reasons.map((reason) => {
    const sentence = describeReason(reason).slice(0, -1);
    const isHedged = sentence.includes('probably');
    const pattern = Object.keys(TRUTHS).find((text) => new RegExp(`^${text}$`).test(sentence));
    const where = `${sentence}: ${printMove(best)} against ${printMove(played)} on ${printBoard(game.board)}`;
    if (!pattern) return { pattern, where, isTrue: false };
    const isTrue = TRUTHS[pattern]({
      better,
      worse,
      said: new RegExp(pattern).exec(sentence)!.slice(1),
      isHedged,
      asPromised: (holds) => (isHedged ? mean(better, holds) > 0.5 : better.every(holds)),
      tendsTo(measure) {
        // An average is judged by samples, so it is false only beyond their noise.
        const gaps = better.map(
          (play, index) => Number(measure(play)) - Number(measure(worse[index])),
        );
        const gap = gaps.reduce((sum, each) => sum + each) / gaps.length;
        const error = Math.hypot(...gaps.map((each) => each - gap)) / gaps.length;
        return gap + 3 * error > 0;
      },
    });
    return { pattern, where, isTrue };
  });
}

/** Careless play makes few specials, so some games start with plenty. */
const RICH = 'CPGRYxGfYC/GOBYRYOO/ORCRsRCBP/PYCPHPRO/GROfOBRBxG/RYBGPOOR/YCxOCRPBfY/HPBYGOGC';

test(
  "every reason given over bots' games is true when the moves are really played",
  { tags: 'long' },
  () => {
    const checks: ReturnType<typeof check> = [];
    const games: [Mode, string, string?][] = [
      [practice, 'g', RICH],
      [classic, 'a'],
      [classic, 'b'],
      [classic, 'c'],
      [zen, 'd'],
      [timed, 'e'],
      [daily, 'f'],
    ];
    for (const [mode, seed, board] of games) {
      let game = mode.start(seed, board);
      autoplay(mode, game, BOTS.random, 35, (step, { move }) => {
        const ratings = judgeMoves(mode, game, 320);
        const [best] = ratings;
        // The bot seldom wastes a special, so the move that would waste one is explained as well.
        const wasteful = ratings.findLast(({ held }) => held < best.held - 25);
        for (const played of new Set([ratingOf(ratings, move), wasteful ?? best])) {
          if (best.worth - played.worth < SMALLEST_COST) continue;
          checks.push(...check(mode, game, best.move, played.move, explain(game, best, played)));
        }
        game = step.game;
      });
    }
    expect(checks.filter(({ isTrue }) => !isTrue).map(({ where }) => where)).toEqual([]);
    expect(new Set(checks.map(({ pattern }) => pattern))).toEqual(new Set(Object.keys(TRUTHS)));
  },
);

describe('the review of a Zen game', () => {
  function lessonsOf(seed: string, moves: string) {
    const commands = moves
      .split(' ')
      .map((text) => ({ type: 'swap', move: parseMove(text) }) as const);
    return reviewGame(zen, { mode: 'zen', seed, commands }).lessons;
  }

  test('does not say that a move saves the Multiplier which its cascade clears', () => {
    const lessons = lessonsOf('q17', 'c1-d1 a8-b8 f8-f7 b5-b4 b5-b4 d8-d7');
    const { game, ratings, reasons } = lessons.find(({ game }) => game.moves === 4)!;
    const plays = playOut(zen, game, ratings[0].move);
    expect(least(plays, ({ spent }) => named(spent, 'Multiplier'))).toBe(1);
    expect(describeReasons(reasons)).toContain('a combo of 4 or more');
    expect(describeReasons(reasons)).not.toContain('saves');
  });

  test('lists a Rainbow that was passed over twice only once', () => {
    const moves = 'e5-e4 e8-f8 c7-d7 d7-e7 c8-d8'.split(' ').map(parseMove);
    const twice = decisionsOf(zen, (_, game) => moves[game.moves], 'q8', moves.length).slice(-2);
    expect(twice.map(({ best }) => printMove(best))).toEqual(['b5-b4', 'a5-b5']);
    expect(costliestOf(twice.map((decision) => ({ ...decision, grade: 'slip' })))).toHaveLength(1);
  });
});
