/** Writes links. The format is set out in docs/sharing.md. */
import { TIME_GRAIN } from '../modes/timed';
import { RULES_VERSION } from '../rules/game';
import { InputError } from '../rules/input-error';
import type { GameRecord } from '../rules/record';
import { packMoves, packNumbers, packText } from './packing';

export const MOST_LINKED_MOVES = 20_000;

export type LinkKind = 'replay' | 'challenge';

/** A run is never replayed, so its result is the sender's word. */
export interface BattleResult {
  /** As in a `GameRecord`. */
  readonly rules?: number;
  readonly classId: string;
  readonly seed: string;
  readonly outcome: 'victory' | 'defeat';
  readonly fightsWon: number;
}

export function checkMoveCount(count: number): void {
  if (count <= MOST_LINKED_MOVES) return;
  throw new InputError(
    `This game is too long for a link, which holds at most ${MOST_LINKED_MOVES.toLocaleString('en')} moves.`,
  );
}

const join = (fields: Readonly<Record<string, string | number | undefined>>): string =>
  Object.entries(fields)
    .flatMap(([name, value]) => (value === undefined ? [] : [`${name}=${value}`]))
    .join('&');

/** The moves come last and their count before them, so a cut anywhere shows. */
export function printQuery({ rules, mode, seed, setup, commands }: GameRecord): string {
  const swaps = commands.filter((command) => command.type === 'swap');
  checkMoveCount(swaps.length);
  const clocked = swaps.some(({ spent }) => spent !== undefined);
  const grains = swaps.map(({ spent = 0 }) => Math.floor(spent / TIME_GRAIN));
  return join({
    v: rules ?? RULES_VERSION,
    mode,
    seed: packText(seed),
    setup: setup === undefined ? undefined : packText(setup),
    end: commands.at(-1)?.type === 'finish' ? 'finish' : undefined,
    count: swaps.length,
    times: clocked ? packNumbers(grains) : undefined,
    moves: packMoves(swaps.map(({ move }) => move)),
  });
}

/** The hash of a link to a board game. Throws InputError if the game is too long for one. */
export function printLink(kind: LinkKind, record: GameRecord): string {
  return `#/${kind}?${printQuery(record)}`;
}

export function printBattleLink({
  rules,
  classId,
  seed,
  outcome,
  fightsWon,
}: BattleResult): string {
  return `#/replay?${join({
    v: rules ?? RULES_VERSION,
    mode: 'battle',
    seed: packText(seed),
    class: classId,
    won: fightsWon,
    result: outcome,
  })}`;
}
