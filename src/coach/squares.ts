/** A game's grades as coloured squares, for text that is shared. */
import { sumOf } from '../engine/sum';
import type { Profile } from '../platform/profile/profile';
import { isSameGame, LONGEST_SEQUENCE } from '../platform/profile/reviews';
import type { Grade, Grades, KeptReview, ReviewedGame, Tally } from '../platform/profile/reviews';

/** From best to worst, and then the moves that have no grade. */
const MARKS: Readonly<Record<Grade, { letter: string; square: string }>> = {
  best: { letter: 'b', square: '🟩' },
  good: { letter: 'g', square: '🟦' },
  slip: { letter: 's', square: '🟨' },
  blunder: { letter: 'x', square: '🟥' },
  forced: { letter: 'f', square: '⬜' },
};
const GRADES = Object.keys(MARKS) as Grade[];
const SQUARES_IN_A_ROW = 10;

export function summariseGrades(grades: readonly Grade[]): Grades {
  const tally = { best: 0, good: 0, slip: 0, blunder: 0, forced: 0 };
  for (const grade of grades) tally[grade]++;
  const letters =
    grades.length > LONGEST_SEQUENCE ? [] : grades.map((grade) => MARKS[grade].letter);
  return { tally, sequence: letters.join('') };
}

/** Every grade that was given has a square, and each further one goes where it is most owed. */
function rowInProportion(tally: Tally): string {
  const given = GRADES.filter((grade) => grade !== 'forced' && tally[grade] > 0);
  const moves = sumOf(given, (grade) => tally[grade]);
  const row = [...given];
  const owed = (grade: Grade): number =>
    (SQUARES_IN_A_ROW * tally[grade]) / moves - row.filter((each) => each === grade).length;
  while (moves > 0 && row.length < SQUARES_IN_A_ROW)
    row.push(given.reduce((most, grade) => (owed(grade) > owed(most) ? grade : most)));
  row.sort((a, b) => GRADES.indexOf(a) - GRADES.indexOf(b));
  return row.map((grade) => MARKS[grade].square).join('');
}

/** A square for each move, ten to a line. A long game has one line, which shows the grades' shares. */
export function squaresOf({ tally, sequence }: Grades): string {
  if (sequence === '') return rowInProportion(tally);
  return Object.values(MARKS).reduce(
    (text, { letter, square }) => text.replaceAll(letter, square),
    sequence.replace(new RegExp(`.{${SQUARES_IN_A_ROW}}(?=.)`, 'g'), '$&\n'),
  );
}

/** If the same deal was played to the same score on several days, it is the first. */
export const keptReviewOf = (
  { reviews }: Pick<Profile, 'reviews'>,
  game: ReviewedGame,
): KeptReview | undefined => Object.values(reviews).find((kept) => isSameGame(kept, game));

/** Null until the game has been reviewed. A game of thirty moves takes three lines. */
export function squaresFor(profile: Pick<Profile, 'reviews'>, game: ReviewedGame): string | null {
  const kept = keptReviewOf(profile, game);
  return kept ? squaresOf(kept) : null;
}
