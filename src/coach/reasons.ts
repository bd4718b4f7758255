/** Puts into words why one move is worth more than another. */
import type { Game } from '../engine/game';
import { capped } from '../engine/score';
import { KIND_NAMES, type TileKind } from '../engine/tile';
import { counted } from '../engine/words';
import { sampledCascades, sureCascade, type Cascade } from './cascades';
import { percentKnown, roundToKnown } from './estimate';
import type { RatedMove } from './judge';
import { HELD_WORTH, POINTS_PER_OPEN_MOVE } from './prospects';

/** A rating, with what its swap does. */
interface Case extends RatedMove {
  readonly game: Game;
  readonly sure: Cascade;
  readonly samples: readonly Cascade[];
}

type Reason = (better: Case, worse: Case) => string;
type Count = (cascade: Cascade, kind: TileKind, game: Game) => number;

/** A second reason is given if it weighs at least this share of the first. */
const WORTH_A_MENTION = 0.35;
const NOTABLE_RISK = 0.03;
/** What holds in a smaller share of refills is not said at all. */
const RELIABLE = 0.75;
const HEDGE = ', if the refills allow';

/** The most valuable first. */
const SPECIALS: readonly TileKind[] = (Object.keys(HELD_WORTH) as TileKind[])
  .filter((kind) => HELD_WORTH[kind] > 0)
  .sort((a, b) => HELD_WORTH[b] - HELD_WORTH[a]);
const WAYS_OUT: readonly TileKind[] = ['rainbow', 'hypercube'];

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

/** What must follow a claim about a move for it to be true, or null if it cannot be made. */
function hedgeFor({ sure, samples }: Case, holds: (cascade: Cascade) => boolean): string | null {
  const share = samples.filter(holds).length / samples.length;
  if (!holds(sure) || share < RELIABLE) return null;
  return share === 1 ? '' : HEDGE;
}

interface Claim {
  readonly name: string;
  readonly hedge: string;
}

interface Difference {
  readonly name: string;
  /** The hedges for saying that the one move has it, and that the other lacks it. */
  readonly forMore: string;
  readonly forFewer: string;
  readonly isCertain: boolean;
}

/** The most valuable of `kinds` that `more` reliably counts higher than `fewer`. */
function difference(count: Count, more: Case, fewer: Case, kinds = SPECIALS): Difference | null {
  for (const kind of kinds) {
    const of = (cascade: Cascade): number => count(cascade, kind, more.game);
    const [high, low] = [of(more.sure), of(fewer.sure)];
    if (high <= low) continue;
    const forMore = hedgeFor(more, (cascade) => of(cascade) > low);
    const forFewer = hedgeFor(fewer, (cascade) => of(cascade) <= low);
    if (forMore === null || forFewer === null) continue;
    // Only the first clear is over before any new gem can interfere.
    const isCertain = of(more.sure.slice(0, 1)) > low;
    return { name: KIND_NAMES[kind], forMore, forFewer, isCertain };
  }
  return null;
}

/** A special that the better move makes or spends, and the worse one does not. */
function onlyBetter(count: Count, better: Case, worse: Case): Claim | null {
  const found = difference(count, better, worse);
  return found && { name: found.name, hedge: found.isCertain ? '' : HEDGE };
}

/** A special that the worse move spends, and the better one leaves on the board. */
function kept(better: Case, worse: Case, kinds = SPECIALS): Claim | null {
  const untouched = kinds.filter((kind) => spent(better.sure, kind, better.game) === 0);
  const found = difference(spent, worse, better, untouched);
  return found && { name: found.name, hedge: found.forFewer };
}

const riskOf = ({ deadShare, errors }: Case): number =>
  deadShare === 0 ? 0 : percentKnown(deadShare, errors.deadShare);

/** Nothing, if the two cannot be told apart once they are rounded. */
function gainInWords(better: Case, worse: Case): string {
  const [more, fewer] = [better, worse].map(({ points, errors }) =>
    capped(roundToKnown(points, errors.points)),
  );
  if (more <= fewer) return '';
  return `: about ${more.toLocaleString('en')} points right away, against ${fewer.toLocaleString('en')}`;
}

const scoresMore: Reason = (better, worse) => {
  const gain = gainInWords(better, worse);
  const used = onlyBetter(spent, better, worse);
  if (used) return `It puts a ${used.name} to use${used.hedge}${gain}.`;
  const depth = better.sure.length;
  if (depth > worse.sure.length && hedgeFor(better, ({ length }) => length >= depth) !== null) {
    // A run that the first fall makes is there whatever drops in, but a later one can be broken up.
    const hedge = depth > 2 ? HEDGE : '';
    return `The gems that fall line up again, for a combo of ${depth} or more${hedge}${gain}.`;
  }
  const [more, fewer] = [better, worse].map(({ sure }) => sure[0].tiles.length);
  if (depth === 1 && worse.sure.length === 1 && more > fewer) {
    return `It clears ${more} gems instead of ${fewer}${gain}.`;
  }
  return `It tends to score more${gain}.`;
};

const holdsMore: Reason = (better, worse) => {
  const saved = kept(better, worse);
  if (saved) return `It saves your ${saved.name} for a better moment${saved.hedge}.`;
  return 'It tends to leave more or stronger special gems on the board.';
};

const isSafer: Reason = (better, worse) => {
  const saved = kept(better, worse, WAYS_OUT);
  if (saved)
    return `It keeps your ${saved.name}, the way out when no other move is left${saved.hedge}.`;
  const [low, high] = [riskOf(better), riskOf(worse)];
  if (worse.deadShare - better.deadShare >= NOTABLE_RISK && high > low) {
    const risk = low === 0 ? 'none' : `about ${low}%`;
    return `It is safer: your move ends the game in about ${high}% of the refills tried, and this one in ${risk}.`;
  }
  const makesWayOut = onlyBetter(made, better, worse)?.name === KIND_NAMES.hypercube;
  const wayOut = makesWayOut && difference(gained, better, worse, ['hypercube']);
  if (wayOut) return `That gives you a way out when no other move is left${wayOut.forMore}.`;
  const [more, fewer] = [Math.round(better.openMoves), Math.round(worse.openMoves)];
  const open = `${counted(more, 'move')} open`;
  if (more > fewer) return `It keeps the board alive, with about ${open} against ${fewer}.`;
  return 'It leaves the board less likely to run out of moves.';
};

const setsUpMore: Reason = (better, worse) => {
  const fromChoice = POINTS_PER_OPEN_MOVE * (better.openMoves - worse.openMoves);
  return fromChoice > (better.setUp - worse.setUp) / 2
    ? 'It tends to leave more moves to choose from.'
    : 'It tends to set up a stronger next move.';
};

const earnsTime: Reason = () => 'It tends to put more time on the clock.';

/** A sentence or two, for the parts of the judgement in which `better` gains most. */
export function explain(game: Game, better: RatedMove, worse: RatedMove): string {
  const [a, b] = [better, worse].map((rating) => ({
    ...rating,
    game,
    sure: sureCascade(game, rating.move),
    samples: sampledCascades(game, rating.move),
  }));
  const gains = [
    { reason: scoresMore, gain: a.points - b.points },
    { reason: holdsMore, gain: a.held - b.held },
    { reason: isSafer, gain: b.danger - a.danger },
    { reason: setsUpMore, gain: a.setUp - b.setUp },
    { reason: earnsTime, gain: a.time - b.time },
  ].sort((one, other) => other.gain - one.gain);
  const reasons = gains
    .slice(0, 2)
    .filter(({ gain }) => gain >= gains[0].gain * WORTH_A_MENTION)
    .map(({ reason }) => reason);

  // A special in the making is what a player can learn to see, so it is always named, and first.
  const special = onlyBetter(made, a, b);
  const keepsReserve = reasons.includes(isSafer) && kept(a, b, WAYS_OUT);
  const rest = special || keepsReserve ? reasons.filter((reason) => reason !== holdsMore) : reasons;
  const sentences = rest.map((reason) => reason(a, b));
  if (!special) return sentences.join(' ');
  return [`It makes a ${special.name}${special.hedge}.`, ...sentences.slice(0, 1)].join(' ');
}
