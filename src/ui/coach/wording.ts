import type { Fault } from '../../bot/faults';
import { costOf, SMALLEST_COST, type Lesson, type Review } from '../../bot/review';
import type { Move } from '../../rules/board';
import { swapIndex } from '../../rules/moves';
import { KIND_NAMES } from '../../rules/tile';
import { formatNumber } from '../format';

/** A sampled figure is not exact, so it is not shown as if it were. */
export const about = (points: number): string =>
  `about ${formatNumber(Math.max(10, Math.round(points / 10) * 10))} points`;

function describeFault(fault: Fault): string {
  switch (fault.type) {
    case 'spentEarly':
      return `spent a ${KIND_NAMES[fault.kind]} early`;
    case 'missedSpecial':
      return `missed a ${KIND_NAMES[fault.kind]}`;
    case 'leftUnused':
      return `left a ${KIND_NAMES[fault.kind]} unused`;
    case 'missedCombo':
      return 'missed a combo';
    case 'ranDry':
      return 'risked a dead board';
    case 'playedHigh':
      return 'missed a better swap';
  }
}

/** What went wrong in a lesson. It names no cell, so the better move is still there to find. */
export function headlineOf({ game, fault, cost }: Lesson): string {
  const what = fault ? `${describeFault(fault)},` : 'gave up';
  return `Move ${formatNumber(game.moves + 1)} ${what} ${about(cost)}`;
}

export function describeLuck({ luck, scores }: Review): { value: string; note: string } {
  const score = scores.at(-1) ?? 0;
  const value = `${luck < 0 ? '−' : '+'}${formatNumber(Math.abs(luck))}`;
  const percent = Math.round((100 * Math.abs(luck)) / Math.max(1, score, score - luck));
  if (percent === 0) return { value, note: 'Your refills were as good as average' };
  return luck > 0
    ? { value, note: `Good refills brought ${percent}% of your score` }
    : { value, note: `Poor refills took ${percent}% off your score` };
}

/** A move that wins back all but this share of the cost has found the point of the lesson. */
const NEAR_ENOUGH = 0.1;

export interface Answer {
  readonly solved: boolean;
  readonly text: string;
}

/** What to say to a second try. It gives away nothing of the best move. */
export function answerTo({ verdicts, played, cost }: Lesson, tried: Move): Answer {
  const left = costOf(verdicts, tried);
  if (left === 0) return { solved: true, text: 'That is the best move.' };
  if (left < Math.max(SMALLEST_COST, cost * NEAR_ENOUGH)) {
    return { solved: true, text: 'That is about as good as the best move.' };
  }
  const gap = `The best is worth ${about(left)} more.`;
  if (swapIndex(tried) === swapIndex(played) && left === cost) {
    return { solved: false, text: `That is the move you played. ${gap}` };
  }
  const against = left < cost ? 'Better than before.' : 'No better than before.';
  return { solved: false, text: `${against} ${gap}` };
}
