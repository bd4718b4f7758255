/** Finds the kind of mistake that cost most over a whole game, if one stands out. */
import { sumOf } from '../engine/sum';
import type { Tile } from '../engine/tile';
import { sureCascade, type Cascade } from './cascades';
import { chanceOf, isSameChance } from './chances';
import { errorOfSum } from './estimate';
import { SMALLEST_COST, type Decision, type Loss } from './grade';
import type { Fault } from './mistakes';

/** Its loss is that of all its moves together. */
export interface Habit extends Loss {
  readonly type: Fault['type'];
  readonly times: number;
}

const FEWEST_TIMES = 3;
/** Of all that the game's mistakes cost. */
const LEAST_SHARE = 0.2;
/** Of all that was at stake, so that a few mistakes in a long, fine game are no habit. */
const LEAST_HARM = 0.04;

/** The faults that pass something over, each with what a later move must do to take it after all. */
const TAKEN_BY: Partial<Record<Fault['type'], (cascade: Cascade) => boolean>> = {
  missedSpecial: ([{ made }]) => made.length > 0,
  leftUnused: ([{ tiles }]) => tiles.some(({ kind }) => kind !== 'plain'),
  missedCombo: ({ length }) => length > 1,
};

/** A decision that is listed beside the habit always counts, so that their figures agree. */
type Judged = Decision & { readonly isListed?: boolean };

interface Mistake extends Loss {
  readonly isListed?: boolean;
  readonly type: Fault['type'] | undefined;
  readonly chance: readonly Tile[];
}

function isTaken({ type, chance }: Mistake, { game, played }: Decision): boolean {
  const takes = type && TAKEN_BY[type];
  if (!takes || !isSameChance(chance, chanceOf(game, played))) return false;
  return takes(sureCascade(game, played));
}

/** A chance that was passed over again and again is one mistake, and none if it was taken in the end. */
function mistakesIn(decisions: readonly Judged[]): Mistake[] {
  const mistakes = new Set<Mistake>();
  let open: Mistake[] = [];
  for (const decision of decisions) {
    const { game, best, fault, cost, costError, isListed } = decision;
    for (const mistake of open)
      if (!mistake.isListed && isTaken(mistake, decision)) mistakes.delete(mistake);
    open = open.filter(
      (mistake) => mistakes.has(mistake) && isSameChance(mistake.chance, game.board),
    );
    if (cost < SMALLEST_COST) continue;

    const mistake = { type: fault?.type, chance: chanceOf(game, best), cost, costError, isListed };
    // A tile that is spent is gone, so each spending is a new mistake whatever was passed over for it.
    const isRepeat = ({ type, chance }: Mistake): boolean =>
      type === mistake.type && type !== 'spentEarly' && isSameChance(chance, mistake.chance);
    const earlier = open.find(isRepeat);
    if (earlier && !isListed) continue;
    if (earlier && !earlier.isListed) mistakes.delete(earlier);
    mistakes.add(mistake);
    open.push(mistake);
  }
  return [...mistakes];
}

const costOfAll = (mistakes: readonly Mistake[]): number => sumOf(mistakes, ({ cost }) => cost);

export function habitOf(decisions: readonly Judged[]): Habit | null {
  const mistakes = mistakesIn(decisions);
  const leastCost = Math.max(
    LEAST_SHARE * costOfAll(mistakes),
    LEAST_HARM * sumOf(decisions, ({ stake }) => stake),
  );
  const habits = [...new Set(mistakes.flatMap(({ type }) => type ?? []))]
    .map((type) => {
      const alike = mistakes.filter((mistake) => mistake.type === type);
      const costError = errorOfSum(alike.map((mistake) => mistake.costError));
      return { type, times: alike.length, cost: costOfAll(alike), costError };
    })
    .filter(({ times, cost }) => times >= FEWEST_TIMES && cost >= leastCost);
  return habits.sort((a, b) => b.cost - a.cost).at(0) ?? null;
}
