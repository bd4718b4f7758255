/** Makes one candidate for a slot: a recipe laid on a motif, with colours, goals and a name. */
import { CELLS } from '../../../../engine/board';
import { pick, shuffled, type Dice } from '../../../../engine/random';
import { COLOURS, type Colour } from '../../../../engine/tile';
import { clear, make, setOff } from '../../content/goals';
import { EXPEDITION_MOVES } from '../../rules/check';
import { drawingOf, printColours, readDrawing, type Layout } from '../../rules/drawing';
import { LEVEL_VERSION, type Goal, type MadeLevel } from '../../rules/level';
import { cellsWith } from '../../rules/reach';
import { paint, type Signs } from './lay';
import type { Motif, Shape } from './motifs';
import { adjectivesFor } from './names';
import { isTrueOf, RECIPES, type Idea, type Recipe } from './recipes';
import type { Slot, Theme } from './schedule';

export interface Draft extends MadeLevel {
  readonly idea: Idea;
  readonly noun: string;
}

export interface Brief extends Pick<Slot, 'cave' | 'theme'> {
  readonly motif: Motif;
  readonly idea: Idea;
  /** Whether an order may be the second goal, after an obstacle. */
  readonly mayOrder: boolean;
}

/** About what twenty moves bring, by the number of colours. */
const YIELDS = {
  4: { gems: 90, specials: 16, flames: 9 },
  5: { gems: 50, specials: 10, flames: 6 },
  6: { gems: 30, specials: 6, flames: 4 },
};
type ColourCount = keyof typeof YIELDS;

/** With fewer open cells than this, six colours leave too few moves. With more, four play themselves. */
const ROOMY = 46;

/** An obstacle's theme needs that obstacle. The others take any recipe whose specials do not mislead. */
export function suits(idea: Idea, theme: Theme): boolean {
  const { claim, serves } = RECIPES[idea];
  if (theme === 'specials' || theme === 'collecting') {
    return serves ? serves === theme : !claim.includes('idol');
  }
  return claim.includes(theme) && serves !== 'collecting';
}

function layOn({ holes, parts }: Shape, recipe: Recipe, dice: Dice): Signs | null {
  const [first, second] = shuffled(dice, pick(dice, recipe.parts).split(' '));
  const outline = CELLS.map((cell) => (holes.includes(cell) ? '_' : '.'));
  return (recipe.layers ?? []).reduce<Signs | null>(
    (signs, layer) => signs && layer(signs, dice),
    paint(paint(outline, parts[0], first), parts[1], second),
  );
}

/** None asks for a combo, which is always a wait for luck. */
function ordersFor(
  theme: 'specials' | 'collecting',
  { serves }: Recipe,
  colours: readonly Colour[],
  dice: Dice,
): Goal[] {
  const { gems, specials, flames } = YIELDS[colours.length as ColourCount];
  const scale = pick(dice, [0.8, 1, 1.2]);
  if (theme === 'collecting') {
    return [{ type: 'gems', colour: colours[0], count: 5 * Math.round((scale * gems) / 5) }];
  }
  const [many, few] = [specials, flames].map((count) => Math.round(scale * count));
  if (serves) return [setOff('special', many)];
  return [setOff('special', many), setOff('flame', few), make('special', many), make('flame', few)];
}

function goalsFor(
  { theme, idea, mayOrder }: Brief,
  colours: readonly Colour[],
  dice: Dice,
): Goal[] {
  const recipe = RECIPES[idea];
  const [first, relation, second] = recipe.claim;
  const other = clear(
    pick(
      dice,
      [first, second].filter((type) => type !== theme),
    ),
  );
  if (theme === 'specials' || theme === 'collecting') {
    return [pick(dice, ordersFor(theme, recipe, colours, dice)), other];
  }
  const seconds = [[other]];
  // Frost cannot melt until what covers it has gone, so it can be the only goal.
  if (theme === 'frost' && relation === 'on') seconds.push([]);
  if (mayOrder) {
    const kind = recipe.serves ?? pick(dice, ['specials', 'collecting'] as const);
    seconds.push([pick(dice, ordersFor(kind, recipe, colours, dice))]);
  }
  return [clear(theme), ...pick(dice, seconds)];
}

/** Frost is in nobody's way and an idol has nowhere to go, unless a goal says so. */
const hasNoOrnament = (layout: Layout, goals: readonly Goal[]): boolean =>
  (['frost', 'idol'] as const).every(
    (type) => cellsWith(type, layout).length === 0 || goals.some((goal) => goal.type === type),
  );

/** Null if the idea does not fit the motif. Its moves and stars are still to be tuned. */
export function draft(brief: Brief, dice: Dice): Draft | null {
  const { cave, motif, idea } = brief;
  const shape = motif.shape(dice);
  const signs = layOn(shape, RECIPES[idea], dice);
  if (!signs) return null;
  const isRoomy = CELLS.length - shape.holes.length >= ROOMY;
  const colours = shuffled(dice, COLOURS).slice(0, pick(dice, [5, 5, isRoomy ? 6 : 4]));
  const drawing = drawingOf(signs).replaceAll('?', printColours([colours[0]]));
  const layout = readDrawing(drawing);
  const goals = goalsFor(brief, colours, dice);
  if (!isTrueOf(idea, layout) || !hasNoOrnament(layout, goals)) return null;
  return {
    version: LEVEL_VERSION,
    name: `${pick(dice, adjectivesFor(goals[0]))} ${motif.noun}`,
    noun: motif.noun,
    idea,
    cave,
    laws: { pairsFuse: true },
    colours: printColours(colours),
    goals,
    moves: EXPEDITION_MOVES.most,
    stars: [1, 2],
    drawing,
  };
}
