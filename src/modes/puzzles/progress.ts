/** Which puzzles are solved. A numbered one is among the profile's bests, under its name. */
import type { Game } from '../../engine/game';
import type { PuzzleState } from './rules/position';
import type { Profile } from '../../platform/profile/profile';

export const SOLVED = 1;
export const SOLVED_UNAIDED = 2;

export const puzzleIn = ({ mode, state }: Game): PuzzleState | null =>
  mode === 'puzzle' ? (state as PuzzleState) : null;

const dayIn = (name: string): string | undefined => /^date=(.*)/.exec(name)?.[1];

/** 0, SOLVED or SOLVED_UNAIDED. */
export function markOn({ bests, dailyPuzzles }: Profile, name: string): number {
  const day = dayIn(name);
  return (day ? dailyPuzzles[day] : bests[`puzzle:${name}`]) ?? 0;
}

/** Anyone can set a position by its link, so solving one earns nothing. */
export const isFromLink = (name: string): boolean => name.startsWith('board=');

/** A hint makes a puzzle's game unranked. */
export function markOfSolving({ name }: PuzzleState, ranked: boolean): Partial<Profile> {
  const [day, mark] = [dayIn(name), ranked ? SOLVED_UNAIDED : SOLVED];
  return day ? { dailyPuzzles: { [day]: mark } } : { bests: { [`puzzle:${name}`]: mark } };
}
