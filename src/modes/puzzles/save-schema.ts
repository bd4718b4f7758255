/** What a stored puzzle must look like. */
import * as v from 'valibot';
import { isObstacle } from '../../engine/tile';
import type { Game } from '../../engine/game';
import type { PuzzleState } from './rules/position';
import { lawsSchema, positive } from '../../platform/storage/laws-schema';

export const state: v.GenericSchema<unknown, PuzzleState> = v.object({
  name: v.string(),
  moveLimit: positive,
});

export const laws = lawsSchema;

export const isLaidOut = ({ board, laws }: Game): boolean =>
  laws?.noRefill === true && !board.some(isObstacle);
