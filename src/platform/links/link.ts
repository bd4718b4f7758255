/** Writes links. The format is set out in docs/scripting/links.md. */
import { TIME_GRAIN } from '../../engine/commands';
import { InputError } from '../../engine/input-error';
import type { GameRecord } from '../../engine/record';
import { modeOf } from '../modes';
import { joinFields, printHash } from './fields';
import { packMoves, packNumbers, packText } from './packing';
import { fieldsOfPeople, type People } from './people';

const MOST_LINKED_MOVES = 20_000;

export type LinkKind = 'replay' | 'challenge';

export function checkMoveCount(count: number): void {
  if (count <= MOST_LINKED_MOVES) return;
  throw new InputError({ type: 'tooLongForLink', most: MOST_LINKED_MOVES });
}

/** The moves come last and their count before them, so a cut anywhere shows. */
export function printQuery(record: GameRecord, people: People = {}): string {
  const { rules, mode, seed, setup, moveLimit, commands } = record;
  const swaps = commands.filter((command) => command.type === 'swap');
  checkMoveCount(swaps.length);
  const clocked = swaps.some(({ spent }) => spent !== undefined);
  const grains = swaps.map(({ spent = 0 }) => Math.floor(spent / TIME_GRAIN));
  const atLimit = swaps.length === moveLimit ? 'limit' : undefined;
  return joinFields({
    v: rules ?? modeOf(mode).rulesVersion,
    mode,
    seed: packText(seed),
    setup: setup === undefined ? undefined : packText(setup),
    ...fieldsOfPeople(people),
    end: commands.at(-1)?.type === 'finish' ? 'finish' : atLimit,
    count: swaps.length,
    times: clocked ? packNumbers(grains) : undefined,
    moves: packMoves(swaps.map(({ move }) => move)),
  });
}

/** The hash of a link to a board game. Throws InputError if the game is too long for one. */
export function printLink(kind: LinkKind, record: GameRecord, people?: People): string {
  return printHash(kind, printQuery(record, people));
}
