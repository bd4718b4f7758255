/** Which puzzles are solved. Each is one of the profile's bests, under the puzzle's name. */
import type { Game } from '../rules/game';
import type { PuzzleState } from '../rules/puzzle/position';
import type { Profile } from './profile';

export const SOLVED = 1;
export const SOLVED_UNAIDED = 2;

export const puzzleIn = ({ mode, state }: Game): PuzzleState | null =>
  mode === 'puzzle' ? (state as PuzzleState) : null;

/** 0, SOLVED or SOLVED_UNAIDED. */
export const markOn = ({ bests }: Profile, name: string): number => bests[`puzzle:${name}`] ?? 0;

/** Anyone can set a position by its link, so solving one earns nothing. */
export const isFromLink = (name: string): boolean => name.startsWith('board=');

/** A hint makes a puzzle's game unranked. */
export function bestsOfSolving({ name }: PuzzleState, ranked: boolean): Profile['bests'] {
  return { [`puzzle:${name}`]: ranked ? SOLVED_UNAIDED : SOLVED };
}
