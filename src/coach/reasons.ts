/** Finds why one move is worth more than another. */
import type { Game } from '../engine/game';
import { capped } from '../engine/score';
import type { TileKind } from '../engine/tile';
import { sampledCascades, sureCascade, type Cascade } from './cascades';
import { percentKnown, roundToKnown } from './estimate';
import type { RatedMove } from './judge';
import { POINTS_PER_OPEN_MOVE } from './prospects';
import { HELD_KINDS, MADE_KINDS, WAYS_OUT } from './special-kinds';
import type { HeldKind, MadeKind, WayOut } from './special-kinds';

/** If it is not sure, new gems could spoil it. */
interface Claim<Kind> {
  readonly kind: Kind;
  readonly isSure: boolean;
}

/** Something that the better move does. Its figures are rounded to what the samples can show. */
export type Reason =
  | ({ readonly type: 'makes' } & Claim<MadeKind>)
  | ({ readonly type: 'uses' | 'saves' } & Claim<HeldKind>)
  | ({ readonly type: 'keepsWayOut' } & Claim<WayOut>)
  | { readonly type: 'givesWayOut'; readonly isSure: boolean }
  | { readonly type: 'combo'; readonly length: number; readonly isSure: boolean }
  /** The same figure for each of the two moves. A `risk` is in percent. */
  | {
      readonly type: 'gems' | 'points' | 'risk' | 'swaps';
      readonly better: number;
      readonly worse: number;
    }
  | { readonly type: 'scoresMore' | 'holdsMore' | 'safer' | 'moreChoice' | 'setsUp' | 'earnsTime' };

/** A rating, with what its swap does. */
interface Case extends RatedMove {
  readonly game: Game;
  readonly sure: Cascade;
  readonly samples: readonly Cascade[];
}

/** Accounts for one part of the judgement. */
type Account = (better: Case, worse: Case) => Reason[];
type Count = (cascade: Cascade, kind: TileKind, game: Game) => number;

/** A second reason is given if it weighs at least this share of the first. */
const WORTH_A_MENTION = 0.35;
const NOTABLE_RISK = 0.03;
/** What holds in a smaller share of refills is not said at all. */
const RELIABLE = 0.75;

const made: Count = (cascade, kind) =>
  cascade.flatMap(({ made }) => made).filter(({ face }) => face.kind === kind).length;

/** Only tiles that the player can see on the board. */
const spent: Count = (cascade, kind, { nextTileId }) =>
  cascade.flatMap(({ tiles }) => tiles).filter((tile) => tile.kind === kind && tile.id < nextTileId)
    .length;

/** How many more are on the board afterwards. */
const gained: Count = (cascade, kind, game) =>
  made(cascade, kind, game) -
  cascade.flatMap(({ tiles }) => tiles).filter((tile) => tile.kind === kind).length;

/** Whether a claim about a move holds after every refill, or null if it cannot be made at all. */
function alwaysHolds(
  { sure, samples }: Case,
  holds: (cascade: Cascade) => boolean,
): boolean | null {
  const share = samples.filter(holds).length / samples.length;
  return !holds(sure) || share < RELIABLE ? null : share === 1;
}

interface Difference<Kind> {
  readonly kind: Kind;
  /** Whether, in every sample, the one move has it, and the other lacks it. */
  readonly alwaysMore: boolean;
  readonly alwaysFewer: boolean;
  readonly isCertain: boolean;
}

/** The first of `kinds` that `more` reliably counts higher than `fewer`. */
function difference<Kind extends TileKind>(
  count: Count,
  more: Case,
  fewer: Case,
  kinds: readonly Kind[],
): Difference<Kind> | null {
  for (const kind of kinds) {
    const of = (cascade: Cascade): number => count(cascade, kind, more.game);
    const [high, low] = [of(more.sure), of(fewer.sure)];
    if (high <= low) continue;
    const alwaysMore = alwaysHolds(more, (cascade) => of(cascade) > low);
    const alwaysFewer = alwaysHolds(fewer, (cascade) => of(cascade) <= low);
    if (alwaysMore === null || alwaysFewer === null) continue;
    // Only the first clear is over before any new gem can interfere.
    const isCertain = of(more.sure.slice(0, 1)) > low;
    return { kind, alwaysMore, alwaysFewer, isCertain };
  }
  return null;
}

/** A special that the better move makes or spends, and the worse one does not. */
function onlyBetter<Kind extends TileKind>(
  count: Count,
  better: Case,
  worse: Case,
  kinds: readonly Kind[],
): Claim<Kind> | null {
  const found = difference(count, better, worse, kinds);
  return found && { kind: found.kind, isSure: found.isCertain };
}

/** A special that the worse move spends, and the better one leaves on the board. */
function kept<Kind extends TileKind>(
  better: Case,
  worse: Case,
  kinds: readonly Kind[],
): Claim<Kind> | null {
  const untouched = kinds.filter((kind) => spent(better.sure, kind, better.game) === 0);
  const found = difference(spent, worse, better, untouched);
  return found && { kind: found.kind, isSure: found.alwaysFewer };
}

const riskOf = ({ deadShare, errors }: Case): number =>
  deadShare === 0 ? 0 : percentKnown(deadShare, errors.deadShare);

/** Nothing, if the two cannot be told apart once they are rounded. */
function pointsGained(better: Case, worse: Case): Reason[] {
  const [more, fewer] = [better, worse].map(({ points, errors }) =>
    capped(roundToKnown(points, errors.points)),
  );
  return more > fewer ? [{ type: 'points', better: more, worse: fewer }] : [];
}

function sourceOfPoints(better: Case, worse: Case): Reason | null {
  const used = onlyBetter(spent, better, worse, HELD_KINDS);
  if (used) return { type: 'uses', ...used };
  const depth = better.sure.length;
  if (depth > worse.sure.length && alwaysHolds(better, ({ length }) => length >= depth) !== null) {
    // A run that the first fall makes is there whatever drops in, but a later one can be broken up.
    return { type: 'combo', length: depth, isSure: depth <= 2 };
  }
  const [more, fewer] = [better, worse].map(({ sure }) => sure[0].tiles.length);
  const clearsMore = depth === 1 && worse.sure.length === 1 && more > fewer;
  return clearsMore ? { type: 'gems', better: more, worse: fewer } : null;
}

const scoresMore: Account = (better, worse) => {
  const [source, points] = [sourceOfPoints(better, worse), pointsGained(better, worse)];
  if (source) return [source, ...points];
  return points.length > 0 ? points : [{ type: 'scoresMore' }];
};

const holdsMore: Account = (better, worse) => {
  const saved = kept(better, worse, HELD_KINDS);
  return [saved ? { type: 'saves', ...saved } : { type: 'holdsMore' }];
};

const isSafer: Account = (better, worse) => {
  const saved = kept(better, worse, WAYS_OUT);
  if (saved) return [{ type: 'keepsWayOut', ...saved }];
  const [low, high] = [riskOf(better), riskOf(worse)];
  if (worse.deadShare - better.deadShare >= NOTABLE_RISK && high > low) {
    return [{ type: 'risk', better: low, worse: high }];
  }
  const makesWayOut = onlyBetter(made, better, worse, MADE_KINDS)?.kind === 'hypercube';
  const wayOut = makesWayOut && difference(gained, better, worse, ['hypercube']);
  if (wayOut) return [{ type: 'givesWayOut', isSure: wayOut.alwaysMore }];
  const [more, fewer] = [Math.round(better.openMoves), Math.round(worse.openMoves)];
  return [more > fewer ? { type: 'swaps', better: more, worse: fewer } : { type: 'safer' }];
};

const setsUpMore: Account = (better, worse) => {
  const fromChoice = POINTS_PER_OPEN_MOVE * (better.openMoves - worse.openMoves);
  return [{ type: fromChoice > (better.setUp - worse.setUp) / 2 ? 'moreChoice' : 'setsUp' }];
};

const earnsTime: Account = () => [{ type: 'earnsTime' }];

/** The reasons behind the one or two parts of the judgement in which `better` gains most. */
export function explain(game: Game, better: RatedMove, worse: RatedMove): Reason[] {
  const [a, b] = [better, worse].map((rating) => ({
    ...rating,
    game,
    sure: sureCascade(game, rating.move),
    samples: sampledCascades(game, rating.move),
  }));
  const gains = [
    { account: scoresMore, gain: a.points - b.points },
    { account: holdsMore, gain: a.held - b.held },
    { account: isSafer, gain: b.danger - a.danger },
    { account: setsUpMore, gain: a.setUp - b.setUp },
    { account: earnsTime, gain: a.time - b.time },
  ].sort((one, other) => other.gain - one.gain);
  const accounts = gains
    .slice(0, 2)
    .filter(({ gain }) => gain >= gains[0].gain * WORTH_A_MENTION)
    .map(({ account }) => account);

  // A special in the making is what a player can learn to see, so it is always named, and first.
  const special = onlyBetter(made, a, b, MADE_KINDS);
  const keepsReserve = accounts.includes(isSafer) && kept(a, b, WAYS_OUT);
  const rest = special || keepsReserve ? accounts.filter((each) => each !== holdsMore) : accounts;
  const reasons = rest.slice(0, special ? 1 : 2).flatMap((account) => account(a, b));
  return special ? [{ type: 'makes', ...special }, ...reasons] : reasons;
}
