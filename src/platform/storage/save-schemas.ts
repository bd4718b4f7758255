/** What a saved game looks like, in each mode. */
import * as v from 'valibot';
import { download } from '../download';
import { CELL_COUNT, isCell, SIZE } from '../../engine/board';
import type { Command } from '../../engine/commands';
import { OUTCOMES, type Game, type ModeId } from '../../engine/game';
import type { Laws } from '../../engine/laws';
import type { Terrain } from '../../engine/terrain';
import { COLOURLESS_KINDS, COLOURS, GEM_KINDS, isObstacle, OBSTACLE_KINDS } from '../../engine/tile';
import type { Chunk, Save } from './saved-game';
import { chunkCount, count, day, numberWhere, type Schema } from './schemas';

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

interface ModeSchemas {
  readonly state: Schema<unknown>;
  /** For a mode with commands of its own. */
  readonly command?: Schema<Command>;
  /** For a mode that changes the board's laws. */
  readonly laws?: Schema<Laws>;
  readonly terrain?: Schema<Terrain>;
  /** For a mode whose board is not simply full of gems. */
  readonly isLaidOut?: (game: Game) => boolean;
  readonly isUnknownId?: (issue: v.GenericIssue) => boolean;
  /** For a mode whose rules have moved on: the state under rules 1, and the way from it. */
  readonly first?: {
    readonly state: Schema<unknown>;
    migrate(game: Game, pending: Command | null): Pick<Save, 'game' | 'pending'>;
  };
}

const boardMode = (state: Schema<unknown>) => async (): Promise<ModeSchemas> => ({ state });

const MODE_SCHEMAS: Readonly<Record<ModeId, () => Promise<ModeSchemas>>> = {
  classic: boardMode(v.null()),
  zen: boardMode(v.object({ finished: v.boolean() })),
  timed: boardMode(v.object({ remaining: count })),
  daily: boardMode(v.null()),
  practice: boardMode(v.null()),
  expedition: () => download(import('../../modes/expedition/save-schema')),
  puzzle: () => download(import('../../modes/puzzles/save-schema')),
  async battle() {
    const battle = await download(import('../../modes/battle/save-schema'));
    return {
      state: battle.battleStateSchema,
      command: v.union([boardCommand, battle.battleCommandSchema]),
      laws: battle.lawsSchema,
      isUnknownId: battle.isUnknownId,
      first: { state: battle.firstStateSchema, migrate: battle.migrateRun },
    };
  },
};

export interface SaveSchemas extends Pick<ModeSchemas, 'isUnknownId'> {
  readonly save: Schema<Save>;
  readonly chunk: Schema<Chunk>;
}

const chunkOf = (command: Schema<Command>): Schema<Chunk> =>
  v.array(v.union([command, v.literal('undo')]));

function saveSchema(mode: ModeId, schemas: ModeSchemas): Schema<Save> {
  const { state, command = boardCommand, laws, terrain, isLaidOut = isFullSquare } = schemas;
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

/** `save` reads one of these `rules`, and gives it as today's. */
export async function loadSaveSchemas(mode: ModeId, rules?: unknown): Promise<SaveSchemas> {
  const schemas = await MODE_SCHEMAS[mode]();
  const { command = boardCommand, isUnknownId, first } = schemas;
  const current = saveSchema(mode, schemas);
  const save =
    first && rules === 1
      ? v.pipe(
          saveSchema(mode, { command, state: first.state }),
          v.transform((old): unknown => ({ ...old, ...first.migrate(old.game, old.pending) })),
          current,
        )
      : current;
  return { save, chunk: chunkOf(command), isUnknownId };
}
