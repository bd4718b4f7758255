import type { Move } from '../../engine/board';
import { swapIndex } from '../../engine/moves';
import { KIND_NAMES } from '../../engine/tile';
import { formatNumber } from '../../platform/language/format';
import { percentKnown, roundToKnown } from '../estimate';
import { lossBy, SMALLEST_COST, type Loss } from '../grade';
import type { Habit } from '../habits';
import type { Fault } from '../mistakes';
import type { Lesson, Review } from '../review';

/** A sampled figure is not exact, so it is not shown as if it were. */
export const about = ({ cost, costError }: Loss): string =>
  `about ${formatNumber(roundToKnown(cost, costError))} points`;

/** Follows "Move 14". It names no cell, so the better move is still there to find. */
function describeFault(fault: Fault | null): string {
  switch (fault?.type) {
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
    default:
      return 'missed a better swap';
  }
}

export const headlineOf = ({ game, fault }: Lesson): string =>
  `Move ${formatNumber(game.moves + 1)} ${describeFault(fault)}`;

interface HabitWords {
  readonly name: string;
  /** Follows "You". */
  readonly whatYouDid: string;
  readonly advice: string;
}

const HABITS: Readonly<Record<Habit['type'], HabitWords>> = {
  missedSpecial: {
    name: 'Passing over special gems',
    whatYouDid: 'passed over a special gem that you could have made',
    advice: 'Before you take a three, look for a four, a five, an L or a T.',
  },
  spentEarly: {
    name: 'Spending your best gems early',
    whatYouDid: 'spent a Hypercube or Rainbow that was worth keeping',
    advice: 'Hold it until it clears a lot, or until nothing else will move.',
  },
  leftUnused: {
    name: 'Sitting on special gems',
    whatYouDid: 'let a good moment to set off a special gem go by',
    advice: 'Each turn, check what your special gems would clear.',
  },
  missedCombo: {
    name: 'Missing sure combos',
    whatYouDid: 'missed a combo that was already on the board',
    advice: 'Before you swap, picture where the gems above will land.',
  },
  ranDry: {
    name: 'Letting the board run dry',
    whatYouDid: 'chose a swap that tends to leave fewer moves open',
    advice: 'When moves are scarce, pick the swap that keeps the others intact.',
  },
  playedHigh: {
    name: 'Playing high on the board',
    whatYouDid: 'played in the top half when the best move was in the bottom half',
    advice: 'Search from the bottom up, since a low match stirs more gems.',
  },
};

export function describeHabit(habit: Habit): Record<'name' | 'account' | 'advice', string> {
  const { name, whatYouDid, advice } = HABITS[habit.type];
  const account = `On ${formatNumber(habit.times)} moves you ${whatYouDid}, giving up ${about(habit)} in all.`;
  return { name, account, advice };
}

/** Other samples move a game's accuracy by about five points either way. */
const ACCURACY_STEP = 10;

export function describeAccuracy({ accuracy }: Review): { value: string; note: string } {
  return accuracy === null
    ? { value: 'None', note: 'You never had a choice that mattered' }
    : {
        value: `${Math.round(accuracy / ACCURACY_STEP) * ACCURACY_STEP}%`,
        note: 'Roughly. Random moves get 0%, the coach’s get 100%',
      };
}

/** A smaller share of the score is not worth a mention, however surely it is known. */
const LEAST_LUCK = 0.03;

export function describeLuck({ luck, luckError, scores }: Review): { value: string; note: string } {
  const score = scores.at(-1) ?? 0;
  const [size, whole] = [Math.abs(luck), Math.max(1, score, score - luck)];
  if (size < Math.max(2 * luckError, LEAST_LUCK * whole)) {
    return { value: 'Even', note: 'Your refills were about as good as average' };
  }
  const points = formatNumber(roundToKnown(size, luckError));
  const percent = percentKnown(size / whole, luckError / whole);
  return luck > 0
    ? { value: `+${points}`, note: `Good refills brought about ${percent}% of your score` }
    : { value: `−${points}`, note: `Poor refills took about ${percent}% off your score` };
}

/** A move that wins back all but this share of the cost has found the point of the lesson. */
const NEAR_ENOUGH = 0.1;

export interface Answer {
  readonly solved: boolean;
  readonly text: string;
}

/** What to say to a second try. It gives away nothing of the best move. */
export function answerTo({ ratings, played, cost }: Lesson, tried: Move): Answer {
  const loss = lossBy(ratings, tried);
  const left = loss.cost;
  if (left === 0) return { solved: true, text: 'That is the best move.' };
  if (left < Math.max(SMALLEST_COST, cost * NEAR_ENOUGH)) {
    return { solved: true, text: 'That is about as good as the best move.' };
  }
  const gap = `The best is worth ${about(loss)} more.`;
  if (swapIndex(tried) === swapIndex(played) && left === cost) {
    return { solved: false, text: `That is the move you played. ${gap}` };
  }
  const against = left < cost ? 'Better than before.' : 'No better than before.';
  return { solved: false, text: `${against} ${gap}` };
}
