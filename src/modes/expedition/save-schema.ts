/** What a stored level must look like. */
import * as v from 'valibot';
import { CELL_COUNT, CELLS } from '../../engine/board';
import type { Game } from '../../engine/game';
import { isHole, type Terrain } from '../../engine/terrain';
import { COLOURS } from '../../engine/tile';
import { day } from '../../platform/storage/field-schemas';
import { lawsSchema, positive, whole } from '../../platform/storage/laws-schema';
import { isCode } from './rules/code';
import { LAST_LEVEL, OBSTACLES, ORDERED_SPECIALS, type LevelState } from './rules/level';

const cell = v.pipe(whole, v.maxValue(CELL_COUNT - 1));
const amounts = { count: positive, left: whole };
const level = v.pipe(positive, v.maxValue(LAST_LEVEL));

const goal = v.variant('type', [
  v.object({ type: v.literal('gems'), colour: v.picklist(COLOURS), ...amounts }),
  v.object({
    type: v.picklist(['make', 'setOff']),
    kind: v.picklist(ORDERED_SPECIALS),
    ...amounts,
  }),
  v.object({ type: v.literal('chain'), ...amounts }),
  v.object({ type: v.picklist(OBSTACLES), ...amounts }),
]);

/** Each spare move plays out, so a damaged count must not be able to hang the page. */
const MOST_MOVES = 1000;

const play = {
  goals: v.pipe(v.array(goal), v.nonEmpty()),
  moveLimit: v.pipe(positive, v.maxValue(MOST_MOVES)),
  stars: v.tuple([whole, whole]),
  sparesFired: whole,
  mossMove: whole,
};

export const state: v.GenericSchema<unknown, LevelState> = v.object({
  level,
  day: v.optional(day),
  ...play,
});

export const madeState: v.GenericSchema<unknown, LevelState> = v.object({
  code: v.pipe(v.string(), v.check(isCode)),
  toBeat: v.optional(whole),
  ...play,
});

export const laws = lawsSchema;

export const terrain: v.GenericSchema<unknown, Terrain> = v.object({
  holes: v.array(cell),
  chains: v.array(cell),
  frost: v.pipe(v.array(v.picklist([0, 1, 2])), v.length(CELL_COUNT)),
  marked: v.nullable(cell),
});

export const isLaidOut = ({ board, terrain, laws }: Game): boolean =>
  laws !== undefined && CELLS.every((each) => (board[each] === null) === isHole(terrain, each));

/** A level past the last is a later release's. */
export const isUnknownId = (issue: v.GenericIssue): boolean =>
  issue.type === 'max_value' && v.getDotPath(issue) === 'game.state.level';
