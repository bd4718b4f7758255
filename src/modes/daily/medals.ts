/** Where a Daily's score stands among the bot games on its board. */

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

/** The scores of a day's bot games, lowest first. */
export type Field = readonly number[];

/** The least score that earns each medal. */
export type MedalScores = Record<Medal, number>;

/** Percentiles of the field, by nearest rank. */
export function medalScores(field: Field): MedalScores {
  const at = (percentile: number): number =>
    field[Math.ceil((percentile * field.length) / 100) - 1];
  return { bronze: at(40), silver: at(75), gold: at(95) };
}

export const medalAt = (scores: MedalScores, score: number): Medal | null =>
  MEDALS.findLast((medal) => score >= scores[medal]) ?? null;

export const medalFor = (field: Field, score: number): Medal | null =>
  medalAt(medalScores(field), score);

/** The lowest medal that `score` falls short of, and the score that earns it. */
export function nextMedal(field: Field, score: number): { medal: Medal; score: number } | null {
  const scores = medalScores(field);
  const medal = MEDALS.find((each) => score < scores[each]);
  return medal ? { medal, score: scores[medal] } : null;
}

/** From 1 to 100. Ties go to the player and it is rounded up, so that gold is exactly the top 5. */
export function topPercent(field: Field, score: number): number {
  const better = field.filter((each) => each > score).length;
  return Math.max(1, Math.ceil((100 * better) / field.length));
}
