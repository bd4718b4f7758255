/** Which puzzles are solved. A numbered one is among the profile's bests, under its name. */
import type { Game } from '../../engine/game';
import { msg } from '../../engine/message';
import type { ModeProgress } from '../../platform/mode-definition';
import { countDays, reaching } from '../../platform/profile/achievements';
import { EMPTY_PROFILE, type Profile } from '../../platform/profile/profile';
import type { PuzzleState } from './rules/position';

export const SOLVED = 1;
export const SOLVED_UNAIDED = 2;

export const puzzleIn = ({ mode, state }: Game): PuzzleState | null =>
  mode === 'puzzle' ? (state as PuzzleState) : null;

export const dayIn = (name: string): string | undefined => /^date=(.*)/.exec(name)?.[1];

/** 0, SOLVED or SOLVED_UNAIDED. */
export function markOn({ bests, dailyPuzzles }: Profile, name: string): number {
  const day = dayIn(name);
  return (day ? dailyPuzzles[day] : bests[`puzzle:${name}`]) ?? 0;
}

/** Anyone can set a position by its link, so solving one earns nothing. */
const isFromLink = (name: string): boolean => name.startsWith('board=');

/** A hint makes a puzzle's game unranked. */
export function markOfSolving(name: string, ranked: boolean): Partial<Profile> {
  const [day, mark] = [dayIn(name), ranked ? SOLVED_UNAIDED : SOLVED];
  return day ? { dailyPuzzles: { [day]: mark } } : { bests: { [`puzzle:${name}`]: mark } };
}

export const numberedSolved = reaching('puzzle:number');
export const dailyPuzzlesSolved = ({ dailyPuzzles }: Profile): number => countDays(dailyPuzzles);

export const progress: ModeProgress = {
  counts: (_, { state }) => !isFromLink((state as PuzzleState).name),
  // A puzzle can be undone at will, so its moves count for nothing, and it earns only its mark.
  earn({ game, ranked, late }, _, profile) {
    if (game.outcome !== 'victory') return EMPTY_PROFILE;
    const { name } = game.state as PuzzleState;
    const totals = markOn(profile, name) ? {} : { 'games:puzzle': 1 };
    const day = dayIn(name);
    const streakDays = day && !late ? { [day]: 1 } : {};
    return { ...EMPTY_PROFILE, totals, streakDays, ...markOfSolving(name, ranked) };
  },
  headline: [
    msg('Puzzles solved'),
    (profile) => numberedSolved(profile) + dailyPuzzlesSolved(profile),
  ],
};
