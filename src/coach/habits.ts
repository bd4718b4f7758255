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
/** Of all that was at stake, so that a few slips in a long, fine game are no habit. */
const LEAST_HARM = 0.04;

/** The faults that pass something over, each with what a later move must do to take it after all. */
const TAKEN_BY: Partial<Record<Fault['type'], (cascade: Cascade) => boolean>> = {
  missedSpecial: ([{ made }]) => made.length > 0,
  leftUnused: ([{ tiles }]) => tiles.some(({ kind }) => kind !== 'plain'),
  missedCombo: ({ length }) => length > 1,
};

/** A decision that is listed beside the habit always counts, so that their figures agree. */
type Judged = Decision & { readonly isListed?: boolean };

interface Slip extends Loss {
  readonly isListed?: boolean;
  readonly type: Fault['type'] | undefined;
  readonly chance: readonly Tile[];
}

function isTaken({ type, chance }: Slip, { game, played }: Decision): boolean {
  const takes = type && TAKEN_BY[type];
  if (!takes || !isSameChance(chance, chanceOf(game, played))) return false;
  return takes(sureCascade(game, played));
}

/** A chance that was passed over again and again is one slip, and none if it was taken in the end. */
function slipsOf(decisions: readonly Judged[]): Slip[] {
  const slips = new Set<Slip>();
  let open: Slip[] = [];
  for (const decision of decisions) {
    const { game, best, fault, cost, costError, isListed } = decision;
    for (const slip of open) if (!slip.isListed && isTaken(slip, decision)) slips.delete(slip);
    open = open.filter((slip) => slips.has(slip) && isSameChance(slip.chance, game.board));
    if (cost < SMALLEST_COST) continue;

    const slip = { type: fault?.type, chance: chanceOf(game, best), cost, costError, isListed };
    // A tile that is spent is gone, so each spending is a new slip whatever was passed over for it.
    const isRepeat = ({ type, chance }: Slip): boolean =>
      type === slip.type && type !== 'spentEarly' && isSameChance(chance, slip.chance);
    const earlier = open.find(isRepeat);
    if (earlier && !isListed) continue;
    if (earlier && !earlier.isListed) slips.delete(earlier);
    slips.add(slip);
    open.push(slip);
  }
  return [...slips];
}

const costOfAll = (slips: readonly Slip[]): number => sumOf(slips, ({ cost }) => cost);

export function habitOf(decisions: readonly Judged[]): Habit | null {
  const slips = slipsOf(decisions);
  const leastCost = Math.max(
    LEAST_SHARE * costOfAll(slips),
    LEAST_HARM * sumOf(decisions, ({ stake }) => stake),
  );
  const habits = [...new Set(slips.flatMap(({ type }) => type ?? []))]
    .map((type) => {
      const alike = slips.filter((slip) => slip.type === type);
      const costError = errorOfSum(alike.map((slip) => slip.costError));
      return { type, times: alike.length, cost: costOfAll(alike), costError };
    })
    .filter(({ times, cost }) => times >= FEWEST_TIMES && cost >= leastCost);
  return habits.sort((a, b) => b.cost - a.cost).at(0) ?? null;
}
