/** Names the kind of mistake that a move was. It samples nothing, so every move can afford it. */
import { rowOf, SIZE, type Move } from '../engine/board';
import type { ClearedEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { firesOnSwap, type Face, type TileKind } from '../engine/tile';
import { sureCascade } from './cascades';
import type { RatedMove } from './judge';
import { HELD_KINDS, MADE_KINDS, WAYS_OUT } from './special-kinds';
import type { HeldKind, MadeKind, WayOut } from './special-kinds';

export type Fault =
  | { readonly type: 'spentEarly'; readonly kind: WayOut }
  | { readonly type: 'missedSpecial'; readonly kind: MadeKind }
  | { readonly type: 'leftUnused'; readonly kind: HeldKind }
  | { readonly type: 'missedCombo' | 'ranDry' | 'playedHigh' };

/** A fault is blamed only if its part of the judgement explains this share of the cost. */
const TO_BLAME = 0.5;

const madeBy = ({ made }: ClearedEvent): Face[] => made.map(({ face }) => face);

/** The most valuable of `kinds` among `faces`, unless `rivals` hold one that is as good. */
function finest<Kind extends TileKind>(
  kinds: readonly Kind[],
  faces: readonly Face[],
  rivals: readonly Face[] = [],
): Kind | undefined {
  const rankIn = (among: readonly Face[]): number =>
    kinds.findIndex((kind) => among.some((face) => face.kind === kind));
  const [own, rival] = [rankIn(faces), rankIn(rivals)];
  return own >= 0 && (rival < 0 || own < rival) ? kinds[own] : undefined;
}

const isHigh = ({ from, to }: Move): boolean => rowOf(Math.max(from, to)) < SIZE / 2;
const isLow = ({ from, to }: Move): boolean => rowOf(Math.min(from, to)) >= SIZE / 2;

/** The first that fits, or null. Tiles are named from a first clear, which no refill can change. */
export function faultOf(game: Game, best: RatedMove, played: RatedMove): Fault | null {
  const [better, worse] = [best, played].map(({ move }) => sureCascade(game, move));
  const explains = (gain: number): boolean => gain >= TO_BLAME * (best.worth - played.worth);
  const safety = played.danger - best.danger;
  const clearedByBest = better.flatMap(({ tiles }) => tiles);

  const spent = finest(WAYS_OUT, worse[0].tiles);
  if (spent && !clearedByBest.some(firesOnSwap) && explains(best.held - played.held + safety))
    return { type: 'spentEarly', kind: spent };

  const missed = finest(MADE_KINDS, madeBy(better[0]), worse.flatMap(madeBy));
  if (missed) return { type: 'missedSpecial', kind: missed };

  const unused = finest(
    HELD_KINDS,
    better[0].tiles,
    worse.flatMap(({ tiles }) => tiles),
  );
  if (unused && explains(best.points - played.points)) return { type: 'leftUnused', kind: unused };

  if (better.length > 1 && worse.length === 1) return { type: 'missedCombo' };
  if (explains(safety) && best.openMoves >= played.openMoves + 1) return { type: 'ranDry' };

  const isPlain = clearedByBest.every((tile) => tile.kind === 'plain');
  return isPlain && isHigh(played.move) && isLow(best.move) ? { type: 'playedHigh' } : null;
}
