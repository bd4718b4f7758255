/** Fills the slots in turn, with the first draft for each that is new, sound and good to play. */
import { openDice, pick, seedStream, shuffled, type Dice } from '../../../../engine/random';
import { openingSwaps } from '../../bot/pace';
import { checkLevel, EXPEDITION_MOVES } from '../../rules/check';
import { kindOf } from '../../rules/goal-kinds';
import type { Level } from '../../rules/level';
import { distance, LEAST_DISTANCE, lookOf } from './distance';
import { draft, suits, type Draft } from './draft';
import { MOTIFS } from './motifs';
import { LONGEST_NAME } from './names';
import { RECIPES, type Idea } from './recipes';
import type { Slot } from './schedule';

/** So many levels go by before a motif comes again. */
export const MOTIF_GAP = 20;

interface Variety {
  /** So many levels go by before an idea comes again. */
  readonly ideaGap: number;
  /** Whether a motif may come back with the same kind of first goal. It never does with the same idea. */
  readonly mayRepeatGoal: boolean;
  /** How many swaps a deal must offer, on average. With few, the first moves play themselves. */
  readonly fewestSwaps: number;
}

/** Each is for when no draft passes the one before. Rock breaks quickly, so few motifs and ideas suit it. */
const VARIETIES: readonly Variety[] = [
  { ideaGap: 4, mayRepeatGoal: false, fewestSwaps: 3.3 },
  { ideaGap: 1, mayRepeatGoal: true, fewestSwaps: 3.3 },
  { ideaGap: 1, mayRepeatGoal: true, fewestSwaps: 2.7 },
];

const MOST_DRAFTS = 12_000;
const DEALS = 30;
/** An order as the second goal passes the bots easily, so most levels would have one if it came first. */
const DRAFTS_BEFORE_ORDERS = 60;

/** Gives a draft its moves and stars, or turns it down. */
type Judge = (level: Draft, share: number) => Draft | null;

/** The least used come first, so that what passes easily does not crowd out the rest. */
function leastUsed<Item>(items: readonly Item[], uses: (item: Item) => number, dice: Dice): Item[] {
  return shuffled(dice, items).sort((a, b) => uses(a) - uses(b));
}

function* draftsFor(slot: Slot, made: readonly Draft[], { ideaGap }: Variety): Iterable<Draft> {
  const dice = openDice(seedStream('deep', `level ${slot.number}`));
  const motifs = leastUsed(
    MOTIFS.filter(({ noun }) => made.slice(-MOTIF_GAP).every((level) => level.noun !== noun)),
    ({ noun }) => made.filter((level) => level.noun === noun).length,
    dice,
  );
  const ideas = leastUsed(
    (Object.keys(RECIPES) as Idea[]).filter(
      (idea) => suits(idea, slot.theme) && made.slice(-ideaGap).every((it) => it.idea !== idea),
    ),
    (idea) => made.filter((level) => level.idea === idea).length,
    dice,
  );
  for (let tries = 0; tries < MOST_DRAFTS; tries++) {
    // The choice widens as drafts fail.
    const motif = pick(dice, motifs.slice(0, 8 + tries / 2));
    const idea = pick(dice, ideas.slice(0, 2 + tries / 12));
    const level = draft({ ...slot, motif, idea, mayOrder: tries >= DRAFTS_BEFORE_ORDERS }, dice);
    if (level) yield level;
  }
}

const echoes = (level: Draft, other: Draft, { mayRepeatGoal }: Variety): boolean =>
  level.noun === other.noun &&
  (level.idea === other.idea || (!mayRepeatGoal && level.goals[0].type === other.goals[0].type));

const asksOf = ({ goals }: Draft): string => goals.map(kindOf).sort().join();

/** `earlier` are the levels before the first slot, which the new ones must not resemble. */
export function* generate(
  slots: readonly Slot[],
  earlier: readonly Level[],
  judge: Judge,
): Iterable<Draft> {
  const made: Draft[] = [];
  const names = earlier.map(({ name }) => name.message);
  const looks = earlier.map(lookOf);

  function isNew(level: Draft, variety: Variety): boolean {
    const look = lookOf(level);
    return (
      !names.includes(level.name) &&
      !made.some((other) => echoes(level, other, variety)) &&
      made.slice(-1).every((last) => asksOf(last) !== asksOf(level)) &&
      looks.every((other) => distance(look, other) >= LEAST_DISTANCE)
    );
  }

  function fill(slot: Slot): Draft {
    for (const variety of VARIETIES) {
      for (const level of draftsFor(slot, made, variety)) {
        if (level.name.length > LONGEST_NAME || !isNew(level, variety)) continue;
        if (checkLevel(level, EXPEDITION_MOVES).length > 0) continue;
        if (openingSwaps(level, DEALS, 'audition') < variety.fewestSwaps) continue;
        const tuned = judge(level, slot.share);
        if (tuned) return tuned;
      }
    }
    throw new Error(`No draft for level ${slot.number} passed. Add motifs or recipes.`);
  }

  for (const slot of slots) {
    const level = fill(slot);
    made.push(level);
    names.push(level.name);
    looks.push(lookOf(level));
    yield level;
  }
}
