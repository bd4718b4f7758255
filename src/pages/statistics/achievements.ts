/** Each achievement's words and badge. What earns it is in src/platform/profile/achievements.ts. */
import { GOALS, type AchievementId, type Goal } from '../../platform/profile/achievements';
import { levelOf } from '../../engine/score';

export type Emblem =
  | 'gem'
  | 'heap'
  | 'compass'
  | 'chain'
  | 'crown'
  | 'flame'
  | 'star'
  | 'cube'
  | 'rainbow'
  | 'burst'
  | 'steps'
  | 'lotus'
  | 'hourglass'
  | 'sun'
  | 'sword'
  | 'bolt'
  | 'shield'
  | 'pickaxe'
  | 'blocks';

export type Metal = 'bronze' | 'silver' | 'gold';

export interface Achievement extends Goal {
  readonly id: AchievementId;
  readonly name: string;
  readonly metal: Metal;
  readonly emblem: Emblem;
  readonly task: string;
}

type Wording = (goal: string, value: number) => string;

const reachLevel: Wording = (points, score) =>
  `Reach level ${levelOf(score)} in Classic, at ${points} points.`;
const makeCombo: Wording = (goal) => `Make a combo of ${goal} on the board.`;
const winAtDepth: Wording = (goal) => `Win a run at depth ${goal}.`;

type Look = Pick<Achievement, 'name' | 'metal' | 'emblem'> & { readonly word: Wording };

const LOOKS: Readonly<Record<AchievementId, Look>> = {
  firstGame: { name: 'First Facet', metal: 'bronze', emblem: 'gem', word: () => 'Finish a game.' },
  regular: {
    name: 'Well Polished',
    metal: 'silver',
    emblem: 'gem',
    word: (goal) => `Finish ${goal} games.`,
  },
  grandTour: {
    name: 'Grand Tour',
    metal: 'gold',
    emblem: 'compass',
    word: (goal) => `Finish a game in ${goal} different modes.`,
  },
  collector: {
    name: 'Collector',
    metal: 'bronze',
    emblem: 'heap',
    word: (goal) => `Collect ${goal} gems.`,
  },
  hoard: {
    name: 'Dragon’s Hoard',
    metal: 'gold',
    emblem: 'heap',
    word: (goal) => `Collect ${goal} gems.`,
  },

  chainReaction: { name: 'Ripple Effect', metal: 'bronze', emblem: 'chain', word: makeCombo },
  comboMaster: { name: 'Combo Master', metal: 'gold', emblem: 'crown', word: makeCombo },
  unbelievable: { name: 'Unbelievable', metal: 'gold', emblem: 'chain', word: makeCombo },
  jackpot: {
    name: 'Jackpot',
    metal: 'silver',
    emblem: 'heap',
    word: (goal) => `Score ${goal} points with one move.`,
  },

  firekeeper: {
    name: 'Firekeeper',
    metal: 'bronze',
    emblem: 'flame',
    word: (goal) => `Make ${goal} Flame Gems.`,
  },
  stargazer: {
    name: 'Stargazer',
    metal: 'silver',
    emblem: 'star',
    word: (goal) => `Make ${goal} Star Gems.`,
  },
  fourthDimension: {
    name: 'Fourth Dimension',
    metal: 'silver',
    emblem: 'cube',
    word: (goal) => `Make ${goal} Hypercubes.`,
  },
  fullSet: {
    name: 'Full Set',
    metal: 'gold',
    emblem: 'rainbow',
    word: (goal) => `Make all ${goal} special and reward tiles.`,
  },
  fireworks: {
    name: 'Fireworks',
    metal: 'silver',
    emblem: 'burst',
    word: (goal) => `Set off ${goal} specials with one move.`,
  },
  cleanSweep: {
    name: 'Clean Sweep',
    metal: 'gold',
    emblem: 'burst',
    word: () => 'Clear the whole board at once.',
  },

  classicFive: { name: 'Journeyman', metal: 'bronze', emblem: 'steps', word: reachLevel },
  classicFifteen: { name: 'Master Cutter', metal: 'gold', emblem: 'steps', word: reachLevel },
  zenMoves: {
    name: 'Deep Breath',
    metal: 'bronze',
    emblem: 'lotus',
    word: (goal) => `Make ${goal} moves in one game of Zen.`,
  },
  zenScore: {
    name: 'Still Water',
    metal: 'gold',
    emblem: 'lotus',
    word: (goal) => `Score ${goal} in Zen.`,
  },
  timedScore: {
    name: 'Quick Hands',
    metal: 'gold',
    emblem: 'hourglass',
    word: (goal) => `Score ${goal} in Timed.`,
  },
  timedSeconds: {
    name: 'Borrowed Time',
    metal: 'silver',
    emblem: 'hourglass',
    word: (goal) => `Win ${goal} extra seconds in Timed, in all.`,
  },
  dailyFirst: { name: 'New Dawn', metal: 'bronze', emblem: 'sun', word: () => 'Finish a Daily.' },
  dailyWeek: {
    name: 'Full Week',
    metal: 'gold',
    emblem: 'sun',
    word: (goal) => `Finish the Daily ${goal} days in a row.`,
  },
  dailyScore: {
    name: 'Red-Letter Day',
    metal: 'silver',
    emblem: 'sun',
    word: (goal) => `Score ${goal} in a Daily at the first attempt.`,
  },

  firstFight: {
    name: 'First Blood',
    metal: 'bronze',
    emblem: 'sword',
    word: () => 'Win a fight in Battle.',
  },
  firstCombo: {
    name: 'In Sequence',
    metal: 'bronze',
    emblem: 'bolt',
    word: () => 'Finish an ability combo.',
  },
  manyCombos: {
    name: 'Second Nature',
    metal: 'silver',
    emblem: 'bolt',
    word: (goal) => `Finish ${goal} ability combos.`,
  },
  repertoire: {
    name: 'Repertoire',
    metal: 'gold',
    emblem: 'bolt',
    word: (goal) => `Finish ${goal} different ability combos.`,
  },
  champion: {
    name: 'Champion',
    metal: 'silver',
    emblem: 'shield',
    word: () => 'Win a Battle run.',
  },
  everyClass: {
    name: 'Triple Crown',
    metal: 'gold',
    emblem: 'shield',
    word: (goal) => `Win a run with ${goal} different classes.`,
  },
  depthOne: { name: 'Going Down', metal: 'bronze', emblem: 'shield', word: winAtDepth },
  depthFive: { name: 'Deep Seam', metal: 'silver', emblem: 'sword', word: winAtDepth },
  depthTen: { name: 'Bedrock', metal: 'gold', emblem: 'sword', word: winAtDepth },

  tenLevels: {
    name: 'Caver',
    metal: 'bronze',
    emblem: 'pickaxe',
    word: (goal) => `Win ${goal} different levels of the Expedition.`,
  },
  everyLevel: {
    name: 'Journey’s End',
    metal: 'gold',
    emblem: 'pickaxe',
    word: (goal) => `Win all ${goal} levels of the Expedition.`,
  },
  threeStars: {
    name: 'Constellation',
    metal: 'gold',
    emblem: 'star',
    word: (goal) => `Earn three stars on ${goal} levels.`,
  },
  tenPuzzles: {
    name: 'Not a Stone Left',
    metal: 'bronze',
    emblem: 'blocks',
    word: (goal) => `Solve ${goal} numbered puzzles.`,
  },
  unaided: {
    name: 'Own Wits',
    metal: 'gold',
    emblem: 'blocks',
    word: (goal) => `Solve ${goal} numbered puzzles with no hint.`,
  },
  dailyPuzzles: {
    name: 'Morning Exercise',
    metal: 'silver',
    emblem: 'blocks',
    word: (goal) => `Solve ${goal} Daily Puzzles.`,
  },
};

/** Each task is worded from its goal, so the two cannot disagree. */
export const ACHIEVEMENTS = (Object.keys(GOALS) as AchievementId[]).map((id): Achievement => {
  const { word, ...look } = LOOKS[id];
  const { goal, measure } = GOALS[id];
  return { id, ...look, goal, measure, task: word(goal.toLocaleString('en'), goal) };
});
