/** Names the kind of mistake that a move was. It samples nothing, so every move can afford it. */
import { rowOf, SIZE, type Move } from '../engine/board';
import type { ClearedEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { firesOnSwap, type Face, type TileKind } from '../engine/tile';
import { sureCascade } from './cascades';
import type { RatedMove } from './judge';
import { HELD_WORTH } from './prospects';

export type Fault =
  | { readonly type: 'spentEarly' | 'missedSpecial' | 'leftUnused'; readonly kind: TileKind }
  | { readonly type: 'missedCombo' | 'ranDry' | 'playedHigh' };

/** A fault is blamed only if its part of the judgement explains this share of the cost. */
const TO_BLAME = 0.5;

const madeBy = ({ made }: ClearedEvent): Face[] => made.map(({ face }) => face);

const finest = (faces: readonly Face[]): TileKind =>
  faces.reduce<TileKind>(
    (best, { kind }) => (HELD_WORTH[kind] > HELD_WORTH[best] ? kind : best),
    'plain',
  );

const isHigh = ({ from, to }: Move): boolean => rowOf(Math.max(from, to)) < SIZE / 2;
const isLow = ({ from, to }: Move): boolean => rowOf(Math.min(from, to)) >= SIZE / 2;

/** The first that fits, or null. Tiles are named from a first clear, which no refill can change. */
export function faultOf(game: Game, best: RatedMove, played: RatedMove): Fault | null {
  const [better, worse] = [best, played].map(({ move }) => sureCascade(game, move));
  const explains = (gain: number): boolean => gain >= TO_BLAME * (best.worth - played.worth);
  const safety = played.danger - best.danger;
  const clearedByBest = better.flatMap(({ tiles }) => tiles);

  const spent = worse[0].tiles.find(firesOnSwap);
  if (spent && !clearedByBest.some(firesOnSwap) && explains(best.held - played.held + safety))
    return { type: 'spentEarly', kind: spent.kind };

  const kind = finest(madeBy(better[0]));
  if (HELD_WORTH[kind] > HELD_WORTH[finest(worse.flatMap(madeBy))])
    return { type: 'missedSpecial', kind };

  const fired = finest(better[0].tiles);
  const isUnused = HELD_WORTH[fired] > HELD_WORTH[finest(worse.flatMap(({ tiles }) => tiles))];
  if (isUnused && explains(best.points - played.points)) return { type: 'leftUnused', kind: fired };

  if (better.length > 1 && worse.length === 1) return { type: 'missedCombo' };
  if (explains(safety) && best.openMoves >= played.openMoves + 1) return { type: 'ranDry' };

  const isPlain = clearedByBest.every((tile) => tile.kind === 'plain');
  return isPlain && isHigh(played.move) && isLow(best.move) ? { type: 'playedHigh' } : null;
}
