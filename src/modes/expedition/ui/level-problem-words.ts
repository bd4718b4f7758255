/** Tells whoever made a level what is wrong with it, and how to put it right. */
import { SIZE, type Cell } from '../../../engine/board';
import { quote } from '../../../engine/input-error';
import { msg, type Message } from '../../../engine/message';
import { printCell } from '../../../engine/notation';
import type { ProblemWords } from '../../../engine/problem';
import { formatList, joinSentences } from '../../../platform/language/format';
import { t } from '../../../platform/language/t';
import { colourName } from '../../../platform/words/tiles';
import type { ObstacleGoal, OrderedSpecial } from '../rules/level';
import type { LevelProblem, UnplayableLevel } from '../rules/problems';

const NO_ROOM: Readonly<Record<OrderedSpecial, Message>> = {
  flame: msg('The board has no room for four in a line, which a Flame Gem needs.'),
  star: msg('The board has no room for five in a line, which a Star Gem needs.'),
  hypercube: msg('The board has no room for an L or a T, which a Hypercube needs.'),
  special: msg('The board has no room to make a special gem.'),
};

const NONE_DRAWN: Readonly<Record<ObstacleGoal['type'], Message>> = {
  frost: msg('There is no frost to melt. Add some, or change the goal.'),
  rock: msg('There are no rocks to break. Add some, or change the goal.'),
  chained: msg('There are no chained gems to free. Add some, or change the goal.'),
  idol: msg('There are no idols to bring down. Add some, or change the goal.'),
  moss: msg('There is no moss to cut. Add some, or change the goal.'),
};

const OUT_OF_REACH: Readonly<
  Record<ObstacleGoal['type'], Message<{ count: number; cells: string }>>
> = {
  frost: msg('No match can reach the frost on {cells}.'),
  rock: msg(
    '{count, plural, one {No match can reach the rock on {cells}.} other {No match can reach the rocks on {cells}.}}',
  ),
  chained: msg(
    '{count, plural, one {No match can reach the chained gem on {cells}.} other {No match can reach the chained gems on {cells}.}}',
  ),
  idol: msg(
    '{count, plural, one {No match can bring down the idol on {cells}.} other {No match can bring down the idols on {cells}.}}',
  ),
  moss: msg('No match can reach the moss on {cells}.'),
};

const placesOf = (cells: readonly Cell[]): { count: number; cells: string } => ({
  count: cells.length,
  cells: formatList(cells.map(printCell)),
});

const WORDS: ProblemWords<LevelProblem> = {
  drawingHeight: ({ count }) =>
    t('The board has {count, plural, one {# row} other {# rows}}, but needs {size, number}.', {
      count,
      size: SIZE,
    }),
  drawingWidth: ({ row, count }) =>
    t(
      'Row {row, number} from the top has {count, plural, one {# cell} other {# cells}}, but needs {size, number}.',
      { row: row + 1, count, size: SIZE },
    ),
  unknownSign: ({ cell, text }) =>
    t('{cell} holds {text}, which is not a gem, an obstacle or a hole.', {
      cell: printCell(cell),
      text: quote(text),
    }),
  cannotBeChained: ({ cell }) =>
    t('Only an ordinary gem can be chained. Take the chain off {cell}.', { cell: printCell(cell) }),
  notColourLetters: ({ text }) =>
    t('{text} is not a list of colours. Choose from the letters {letters}, and use none twice.', {
      text: quote(text),
      letters: 'ROYGCBP',
    }),
  noPlayableStart: () =>
    t('The board cannot be filled so that it has a possible swap and no match. Give it more room.'),
  unnamedLevel: () => t('Give the level a name.'),
  ideaLength: ({ most }) =>
    t('Describe the level in at most {most, plural, one {# character} other {# characters}}.', {
      most,
    }),
  goalCount: () => t('A level needs one or two goals.'),
  repeatedGoal: () => t('Two goals ask for the same thing. Change one, or remove it.'),
  goalAmount: () => t('A goal must ask for a whole number, 1 or more.'),
  comboOfOne: () => t('Every move is a combo of 1. Ask for 2 or more.'),
  moveLimit: ({ moves, fewest, most }) =>
    t(
      'A level must allow {fewest, number} to {most, plural, one {# move} other {# moves}}, not {moves, number}.',
      { moves, fewest, most },
    ),
  starScores: () =>
    t(
      'The scores for two and three stars must be whole numbers above 0, and three stars must need more.',
    ),
  tooFewColours: ({ fewest }) =>
    t('A level needs at least {fewest, plural, one {# colour} other {# colours}}.', { fewest }),
  strayColours: ({ cells }) =>
    t(
      '{count, plural, one {The gem on {cells} is not in the level’s colours.} other {The gems on {cells} are not in the level’s colours.}}',
      placesOf(cells),
    ),
  drawnMatch: ({ cells }) =>
    t('The gems on {cells} already match. A level must start with no match.', placesOf(cells)),
  idolsAtFoot: ({ cells }) =>
    t(
      '{count, plural, one {The idol on {cells} is already at the bottom. Move it up.} other {The idols on {cells} are already at the bottom. Move them up.}}',
      placesOf(cells),
    ),
  goalColourMissing: ({ colour }) =>
    t('A goal asks for a colour that the level does not have: {colour}.', {
      colour: colourName(colour),
    }),
  noRoomForSpecial: ({ kind }) => t(NO_ROOM[kind]),
  nothingToClear: ({ obstacle }) => t(NONE_DRAWN[obstacle]),
  outOfReach: ({ obstacle, cells }) => t(OUT_OF_REACH[obstacle], placesOf(cells)),
  repeatedName: ({ level }) => t('Level {level, number} already has this name.', { level }),
  repeatedDrawing: ({ level }) => t('Level {level, number} already has this board.', { level }),
};

/** What to do about those whose words do not say. */
const REMEDIES: Readonly<Partial<Record<LevelProblem['type'], Message>>> = {
  tooFewColours: msg('Add one under Colours.'),
  strayColours: msg('Paint over what is marked, or add its colour under Colours.'),
  drawnMatch: msg('Change one of them.'),
  goalColourMissing: msg('Add it under Colours, or change the goal.'),
  noRoomForSpecial: msg('Fill in some holes, or change the goal.'),
  outOfReach: msg('Make room for three gems in a line there, or erase what is marked.'),
};

export function describeLevelProblem<Type extends LevelProblem['type']>(
  problem: LevelProblem & { readonly type: Type },
): string {
  const type: Type = problem.type;
  return WORDS[type](problem);
}

/** For the editor, where it can be put right. */
export function adviseOn(problem: LevelProblem): string {
  const remedy = REMEDIES[problem.type];
  return joinSentences([describeLevelProblem(problem), remedy && t(remedy)]);
}

/** For whoever was sent the level. */
export const UNPLAYABLE: ProblemWords<UnplayableLevel> = {
  unplayableLevel: ({ problems: [first] }) =>
    joinSentences([t('This level is not ready to be played.'), describeLevelProblem(first)]),
};
