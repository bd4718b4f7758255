/** Puts into words why one move is worth more than another. */
import type { ClearedEvent } from '../rules/events';
import type { Game } from '../rules/game';
import { KIND_NAMES, type TileKind } from '../rules/tile';
import { previewSwap } from '../rules/turn';
import type { Verdict } from './judge';
import { HELD_WORTH } from './prospects';

/** A verdict, with what its swap is sure to clear. */
interface Case extends Verdict {
  readonly sure: ClearedEvent;
}

type Reason = (better: Case, worse: Case) => string;

/** A second reason is given if it weighs at least this share of the first. */
const WORTH_A_MENTION = 0.35;
const NOTABLE_RISK = 0.03;

/** The most valuable special among `kinds` that `others` has fewer of. */
function onlyIn(kinds: readonly TileKind[], others: readonly TileKind[]): string | null {
  const count = (list: readonly TileKind[], kind: TileKind): number =>
    list.filter((other) => other === kind).length;
  const [kind] = kinds
    .filter((kind) => kind !== 'plain' && count(kinds, kind) > count(others, kind))
    .sort((a, b) => HELD_WORTH[b] - HELD_WORTH[a]);
  return kind ? KIND_NAMES[kind] : null;
}

const made = ({ sure }: Case): TileKind[] => sure.made.map(({ face }) => face.kind);
const spent = ({ sure }: Case): TileKind[] => sure.tiles.map(({ kind }) => kind);
const rescuers = (kinds: TileKind[]): TileKind[] =>
  kinds.filter((kind) => kind === 'hypercube' || kind === 'rainbow');
const percent = (share: number): string => `${Math.round(share * 100)}%`;

const scoresMore: Reason = (better, worse) => {
  const gain = `about ${Math.round(better.points)} points right away, against ${Math.round(worse.points)}`;
  const used = onlyIn(spent(better), spent(worse));
  if (used) return `It puts a ${used} to use: ${gain}.`;
  if (better.sureChain > worse.sureChain) {
    return `The gems that fall line up again, for a chain of ${better.sureChain} or more: ${gain}.`;
  }
  const [more, fewer] = [better.sure.cells.length, worse.sure.cells.length];
  if (more > fewer) return `It clears ${more} gems instead of ${fewer}: ${gain}.`;
  return `It is more likely to start a long chain: ${gain}.`;
};

const holdsMore: Reason = (better, worse) => {
  const kept = onlyIn(spent(worse), spent(better));
  if (kept) return `It saves your ${kept} for a better moment.`;
  return 'It tends to leave more special gems on the board.';
};

const isSafer: Reason = (better, worse) => {
  const kept = onlyIn(rescuers(spent(worse)), rescuers(spent(better)));
  if (kept) return `It keeps your ${kept}, the way out when no other move is left.`;
  if (worse.deadShare - better.deadShare >= NOTABLE_RISK) {
    const risk = better.deadShare === 0 ? 'none' : percent(better.deadShare);
    return `It is safer: your move ends the game in ${percent(worse.deadShare)} of refills, and this one in ${risk}.`;
  }
  if (onlyIn(rescuers(made(better)), made(worse))) {
    return 'That gives you a way out when no other move is left.';
  }
  const [more, fewer] = [Math.round(better.openMoves), Math.round(worse.openMoves)];
  if (more > fewer)
    return `It keeps the board alive, with about ${more} moves open against ${fewer}.`;
  return 'It leaves the board less likely to run out of moves.';
};

const setsUpMore: Reason = () => 'It sets up a stronger next move.';
const earnsTime: Reason = () => 'It tends to put more time on the clock.';

/** A sentence or two, for the parts of the judgement in which `better` gains most. */
export function explain(game: Game, better: Verdict, worse: Verdict): string {
  const [a, b] = [better, worse].map((verdict) => ({
    ...verdict,
    sure: previewSwap(game, verdict.move),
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
  const special = onlyIn(made(a), made(b));
  const keepsReserve = reasons.includes(isSafer) && onlyIn(rescuers(spent(b)), spent(a));
  const rest = special || keepsReserve ? reasons.filter((reason) => reason !== holdsMore) : reasons;
  const sentences = rest.map((reason) => reason(a, b));
  return (special ? [`It makes a ${special}.`, ...sentences.slice(0, 1)] : sentences).join(' ');
}
