/**
 * Merges two devices' profiles. Both may count the same games, so nothing is added up: each record
 * takes the better value. The order makes no difference, and neither does merging a profile twice.
 */
import { combineChallenges } from './challenges';
import { combine, RECENT_SCORES, TOP_SCORES, type Profile, type ScoreEntry } from './profile';
import { combineReviews } from './reviews';

type Scores = readonly ScoreEntry[];

/** Those of `scores` that `others` lacks. Two games can end alike, so each match is used once. */
function without(scores: Scores, others: Scores): Scores {
  const unmatched = [...others];
  return scores.filter(({ score, day }) => {
    const match = unmatched.findIndex((other) => other.score === score && other.day === day);
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

const union = (a: Scores, b: Scores): Scores => [...a, ...without(b, a)];

const byDay = (a: ScoreEntry, b: ScoreEntry): number => a.day.localeCompare(b.day);

function mergeTopTen(a: Scores, b: Scores): Scores {
  return union(a, b)
    .toSorted((x, y) => y.score - x.score || byDay(x, y))
    .slice(0, TOP_SCORES);
}

/** A score has a day and no time, so the order within a day is known only from each list. */
function mergeRecent(a: Scores, b: Scores): Scores {
  const [first, second] = JSON.stringify(a) < JSON.stringify(b) ? [a, b] : [b, a];
  const all = union(first, second);
  const oldest = all.toSorted((x, y) => byDay(x, y) || x.score - y.score).slice(0, -RECENT_SCORES);
  const kept = without(all, oldest);
  const whole = [first, second].find((scores) => without(kept, scores).length === 0);
  return whole ?? kept.toSorted(byDay);
}

export function mergeProfiles(a: Profile, b: Profile): Profile {
  return {
    topTen: combine(a.topTen, b.topTen, mergeTopTen),
    recent: combine(a.recent, b.recent, mergeRecent),
    bestChain: Math.max(a.bestChain, b.bestChain),
    dailyScores: combine(a.dailyScores, b.dailyScores, Math.max),
    lateScores: combine(a.lateScores, b.lateScores, Math.max),
    dailyPuzzles: combine(a.dailyPuzzles, b.dailyPuzzles, Math.max),
    dailyLevels: combine(a.dailyLevels, b.dailyLevels, Math.max),
    streakDays: combine(a.streakDays, b.streakDays, Math.max),
    challenges: combineChallenges(a.challenges, b.challenges),
    reviews: combineReviews(a.reviews, b.reviews),
    totals: combine(a.totals, b.totals, Math.max),
    bests: combine(a.bests, b.bests, Math.max),
    unlocked: combine(a.unlocked, b.unlocked, (x, y) => (x < y ? x : y)),
  };
}
