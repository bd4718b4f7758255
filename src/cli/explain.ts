import type { Command } from '../engine/commands';
import { eventsOfType, type GameEvent } from '../engine/events';
import { parseMove, printBoard, printCell, printMove, printTile } from '../engine/notation';
import { plainRules } from '../engine/plain-rules';
import { playCommand } from '../engine/play';
import { movesOn, objectionTo } from '../engine/turn';

/** The id is part of every seed, so a traced move gets the refills that a Practice link does. */
const RULES = plainRules('practice');

interface ExplainedStep {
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

/** Plays one move, all in notation. An illegal move has no steps. */
export function explainMove(board: string, move: string, seed: string): Explanation {
  const game = RULES.start(seed, board);
  const command: Command = { type: 'swap', move: parseMove(move) };
  const steps: ExplainedStep[] = [];
  if (objectionTo(RULES, game, command) === null) {
    const sinceRefill: GameEvent[] = [];
    playCommand(RULES, game, command, ({ game, events }) => {
      sinceRefill.push(...events);
      if (events.some(({ type }) => type === 'refilled')) {
        steps.push(explainStep(sinceRefill.splice(0), printBoard(game.board)));
      }
    });
  }
  return { legalMoves: movesOn(RULES, game).map(printMove), steps };
}
