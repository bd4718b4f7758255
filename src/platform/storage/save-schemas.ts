/** What a saved game looks like, in each mode. */
import * as v from 'valibot';
import { CELL_COUNT, isCell, SIZE } from '../../engine/board';
import type { Command } from '../../engine/commands';
import { OUTCOMES, type Game, type ModeId } from '../../engine/game';
import { UNCOUNTED, type Rival } from '../../engine/journal';
import { COLOURLESS_KINDS, COLOURS, GEM_KINDS, isObstacle } from '../../engine/tile';
import { OBSTACLE_KINDS } from '../../engine/tile';
import type { ModeSchemas } from '../mode-definition';
import { modeOf } from '../modes';
import type { Chunk, Save } from './saved-game';
import { count, day, numberWhere, type Schema } from './field-schemas';
import { chunkCount } from './schemas';

const time = numberWhere((value) => Number.isFinite(value) && value >= 0);
const cell = numberWhere(isCell);

const tile = v.union([
  v.object({ id: count, kind: v.picklist(GEM_KINDS), colour: v.picklist(COLOURS) }),
  v.object({
    id: count,
    kind: v.picklist([...COLOURLESS_KINDS, ...OBSTACLE_KINDS]),
    colour: v.null(),
  }),
]);

// A stream of zeros would draw the same colour for ever, and a cascade would never end.
const stream = v.pipe(
  v.array(numberWhere((value) => value === (value | 0))),
  v.check((words) => words.length === 4 && words.some((word) => word !== 0)),
);

function isWhole({ board, nextTileId, streams }: Game): boolean {
  const ids = board.flatMap((each) => each?.id ?? []);
  const isSquare = board.length === CELL_COUNT && streams.columns.length === SIZE;
  return isSquare && new Set(ids).size === ids.length && Math.max(...ids) < nextTileId;
}

const isFullSquare = ({ board }: Game): boolean => board.every((each) => each && !isObstacle(each));

const boardCommand: Schema<Command> = v.union([
  v.object({
    type: v.literal('swap'),
    move: v.object({ from: cell, to: cell }),
    spent: v.optional(time),
  }),
  v.object({ type: v.literal('finish') }),
]);

const rival: Schema<Rival> = v.object({
  id: v.pipe(v.string(), v.regex(/^\w+$/)),
  name: v.string(),
  mark: v.string(),
  query: v.string(),
  seed: v.string(),
  score: count,
  uncounted: v.optional(v.picklist(UNCOUNTED)),
});

export interface SaveSchemas extends Pick<ModeSchemas, 'isUnknownId'> {
  readonly save: Schema<Save>;
  readonly chunk: Schema<Chunk>;
}

const commandOf = ({ command }: ModeSchemas): Schema<Command> =>
  command ? v.union([boardCommand, command]) : boardCommand;

const chunkOf = (command: Schema<Command>): Schema<Chunk> =>
  v.array(v.union([command, v.literal('undo')]));

function saveSchema(mode: ModeId, schemas: ModeSchemas): Schema<Save> {
  const { state, laws, terrain, isLaidOut = isFullSquare } = schemas;
  const command = commandOf(schemas);
  const game: Schema<Game> = v.object({
    rules: count,
    mode: v.literal(mode),
    seed: v.string(),
    board: v.array(v.nullable(tile)),
    nextTileId: count,
    streams: v.object({ columns: v.array(stream), deal: stream, rewards: stream, battle: stream }),
    score: count,
    moves: count,
    chain: count,
    bestChain: count,
    trigger: v.null(),
    laws: v.optional(laws ?? v.never()),
    terrain: terrain ?? v.optional(v.never()),
    outcome: v.nullable(v.picklist(OUTCOMES)),
    state,
  });
  return v.object({
    id: v.string(),
    origin: v.object({
      setup: v.optional(v.string()),
      ranked: v.boolean(),
      challenge: v.optional(v.string()),
      rivals: v.optional(v.array(rival)),
      late: v.optional(v.boolean()),
    }),
    game: v.pipe(game, v.check(isWhole), v.check(isLaidOut)),
    pending: v.nullable(command),
    clockSpent: time,
    length: count,
    chunks: chunkCount,
    tail: chunkOf(command),
    undo: v.object({ furthest: count, undone: v.array(v.object({ command })) }),
    recorded: v.boolean(),
    listed: v.optional(v.boolean()),
    day: v.optional(day),
    finishing: v.optional(v.boolean()),
    paused: v.optional(v.boolean()),
    abandoned: v.optional(v.boolean()),
  });
}

/** `save` accepts a game made under this version of the `rules`, and converts it to the current one. */
export async function loadSaveSchemas(mode: ModeId, rules?: unknown): Promise<SaveSchemas> {
  const { schemas } = await modeOf(mode).load();
  const { command, isUnknownId, first } = schemas;
  const current = saveSchema(mode, schemas);
  const save =
    first && rules === 1
      ? v.pipe(
          saveSchema(mode, { command, state: first.state }),
          v.transform((old): unknown => ({ ...old, ...first.migrate(old.game, old.pending) })),
          current,
        )
      : current;
  return { save, chunk: chunkOf(commandOf(schemas)), isUnknownId };
}
