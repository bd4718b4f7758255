/** The mistakes of a game that are worth another try. */
import type { Move } from '../engine/board';
import type { Game } from '../engine/game';
import type { Mode } from '../engine/mode';
import type { Tile } from '../engine/tile';
import { MOST_POSITIONS, type Grade } from '../platform/profile/reviews';
import { chanceOf, isSameChance } from './chances';
import { gradeBy, isMistake, lossBy, ratingsFor, type Decision, type Loss } from './grade';
import { ratingOf, type RatedMove } from './judge';
import { faultOf, type Fault } from './mistakes';
import { explain, type Reason } from './reasons';

/** A costly decision, with all that is needed to try it again. */
export interface Lesson extends Loss {
  /** The game before the move. */
  readonly game: Game;
  readonly played: Move;
  readonly grade: Grade;
  /** Every legal move, best first. */
  readonly ratings: readonly RatedMove[];
  readonly fault: Fault | null;
  readonly reasons: readonly Reason[];
}

/** It rests on the ratings that graded the move, so the two cannot disagree. */
export function lessonAt(mode: Mode, game: Game, played: Move): Lesson {
  const ratings = ratingsFor(mode, game, played);
  const [best, own] = [ratings[0], ratingOf(ratings, played)];
  const [fault, reasons] = [faultOf(game, best, own), explain(game, best, own)];
  const grade = gradeBy(ratings, played);
  return { game, played, grade, ratings, ...lossBy(ratings, played), fault, reasons };
}

/** Costliest first. A chance that lay on the board for several moves is one lesson, not three. */
export function costliestOf(decisions: readonly Decision[]): Decision[] {
  const mistakes = decisions.filter(({ grade }) => isMistake(grade));
  const found: { decision: Decision; chance: Tile[] }[] = [];
  for (const decision of mistakes.sort((a, b) => b.cost - a.cost)) {
    const chance = chanceOf(decision.game, decision.best);
    if (!found.some((earlier) => isSameChance(earlier.chance, chance)))
      found.push({ decision, chance });
    if (found.length === MOST_POSITIONS) break;
  }
  return found.map(({ decision }) => decision);
}
