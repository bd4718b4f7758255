/** How often a puzzle falls to luck. In exact fractions, so that no rounding decides a Daily. */
import type { Puzzle } from '../rules/position';
import { after, keyOf, startOf, swapsIn, type Position } from './positions';

/** In lowest terms. */
export interface Chance {
  readonly wins: bigint;
  readonly outOf: bigint;
}

const NEVER: Chance = { wins: 0n, outOf: 1n };
const ALWAYS: Chance = { wins: 1n, outOf: 1n };

const commonDivisor = (a: bigint, b: bigint): bigint => (b === 0n ? a : commonDivisor(b, a % b));

function meanOf(chances: readonly Chance[]): Chance {
  let { wins, outOf } = NEVER;
  for (const chance of chances) {
    if (chance === NEVER) continue;
    wins = wins * chance.outOf + chance.wins * outOf;
    outOf *= chance.outOf;
  }
  if (wins === 0n) return NEVER;
  outOf *= BigInt(chances.length);
  const divisor = commonDivisor(wins, outOf);
  return { wins: wins / divisor, outOf: outOf / divisor };
}

/** The chance of a win for a player to whom every legal swap is as likely as another. */
export function chanceByLuck(puzzle: Puzzle): Chance {
  const known = new Map<string, Chance>();
  function chanceFrom(position: Position): Chance {
    if (position.outcome !== null) return position.outcome === 'victory' ? ALWAYS : NEVER;
    const key = `${position.moves} ${keyOf(position.board)}`;
    const chance =
      known.get(key) ?? meanOf(swapsIn(position).map((move) => chanceFrom(after(position, move))));
    known.set(key, chance);
    return chance;
  }
  return chanceFrom(startOf(puzzle));
}

export const isAtMostOneIn = (times: number, { wins, outOf }: Chance): boolean =>
  wins * BigInt(times) <= outOf;
