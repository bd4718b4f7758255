import type { Command } from '../engine/commands';
import { eventsOfType, type GameEvent } from '../engine/events';
import { parseMove, printBoard, printCell, printMove, printTile } from '../engine/notation';
import { playCommand } from '../engine/play';
import { movesOn, objectionTo } from '../engine/turn';
import { practice } from '../modes/arcade/rules/practice';

export interface ExplainedStep {
  readonly chain: number;
  /** In reading order. */
  readonly cleared: readonly string[];
  readonly collected: number;
  readonly bonus: number;
  readonly points: number;
  readonly reward: { readonly tile: string; readonly cell: string } | null;
  /** After the step's refill. */
  readonly board: string;
}

export interface Explanation {
  readonly legalMoves: readonly string[];
  readonly steps: readonly ExplainedStep[];
}

function explainStep(events: readonly GameEvent[], board: string): ExplainedStep {
  const [{ chain, cells, collected, bonus, points }] = eventsOfType(events, 'cleared');
  const rewarded = eventsOfType(events, 'rewarded').at(0);
  return {
    chain,
    cleared: cells.toSorted((a, b) => a - b).map(printCell),
    collected,
    bonus,
    points,
    reward: rewarded ? { tile: printTile(rewarded.tile), cell: printCell(rewarded.cell) } : null,
    board,
  };
}

/** Plays one move under Practice rules, all in notation. An illegal move has no steps. */
export function explainMove(board: string, move: string, seed: string): Explanation {
  const game = practice.start(seed, board);
  const command: Command = { type: 'swap', move: parseMove(move) };
  const steps: ExplainedStep[] = [];
  if (objectionTo(practice, game, command) === null) {
    const sinceRefill: GameEvent[] = [];
    playCommand(practice, game, command, ({ game, events }) => {
      sinceRefill.push(...events);
      if (events.some(({ type }) => type === 'refilled')) {
        steps.push(explainStep(sinceRefill.splice(0), printBoard(game.board)));
      }
    });
  }
  return { legalMoves: movesOn(practice, game).map(printMove), steps };
}
