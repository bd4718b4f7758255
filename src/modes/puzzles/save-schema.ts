/** What a stored puzzle must look like. */
import * as v from 'valibot';
import type { Game } from '../../engine/game';
import { isObstacle } from '../../engine/tile';
import { lawsSchema, positive } from '../../platform/storage/laws-schema';
import type { PuzzleState } from './rules/position';

export const state: v.GenericSchema<unknown, PuzzleState> = v.object({
  name: v.string(),
  moveLimit: positive,
});

export const laws = lawsSchema;

export const isLaidOut = ({ board, laws }: Game): boolean =>
  laws?.noRefill === true && !board.some(isObstacle);
