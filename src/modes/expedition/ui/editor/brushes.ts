/** A level's palette, and what each brush does to a cell. */
import type { Cell } from '../../../../engine/board';
import { msg, type Message } from '../../../../engine/message';
import type { Face, ObstacleKind } from '../../../../engine/tile';
import type { Brush } from '../../../../kit/workshop/editable';
import { faceOfBrush, gemBrushes, specialBrushes } from '../../../../kit/workshop/tile-brushes';
import { t } from '../../../../platform/language/t';
import { drawingOf, readCells, readColours, readDrawing, signOf } from '../../rules/drawing';
import type { DrawnCell } from '../../rules/drawing';
import { MOST_GOALS, OBSTACLES, type Goal, type LevelPlan } from '../../rules/level';
import { cellsWith } from '../../rules/reach';

type Paint = (cell: DrawnCell) => Partial<DrawnCell>;

/** Frost stays under any tile, and a chain on an ordinary gem. */
const tile =
  (face: Face): Paint =>
  ({ isChained }) => ({ face, isChained: isChained && face.kind === 'plain' });

const obstacle = (kind: ObstacleKind): Paint => tile({ kind, colour: null });
const BARE = { face: null, frost: 0, isChained: false };

export const ANY_GEM = msg('any gem', 'A cell that is dealt a random gem in each game');

const GROUND: Readonly<Record<string, [name: Message, art: string, paint: Paint]>> = {
  any: [ANY_GEM, 'brush-any', () => BARE],
  hole: [msg('hole'), 'brush-hole', () => ({ ...BARE, isHole: true })],
  frost: [msg('frost'), 'frost-1', () => ({ frost: 1 })],
  thickFrost: [msg('thick frost'), 'frost-2', () => ({ frost: 2 })],
  rock: [msg('rock'), 'tile-rock', obstacle('rock')],
  chain: [
    msg('chain', 'It holds a gem in place'),
    'goal-chained',
    ({ face }) => ({ face: face?.kind === 'plain' ? face : null, isChained: true }),
  ],
  idol: [msg('idol'), 'tile-idol', obstacle('idol')],
  moss: [msg('moss'), 'tile-moss', obstacle('moss')],
};

export function paletteOf(level: LevelPlan, inHand?: string): Brush[][] {
  const colours = readColours(level.colours);
  const ground = Object.entries(GROUND).map(([id, [name, art]]) => ({ id, name: t(name), art }));
  return [ground, gemBrushes(colours), specialBrushes(colours, inHand)];
}

/** What a level asks for until its maker paints an obstacle or chooses a goal. */
export const FIRST_GOAL = { type: 'gems', colour: 0, count: 30 } as const;

const isFirstGoal = (goal: Goal): boolean => JSON.stringify(goal) === JSON.stringify(FIRST_GOAL);

function obstaclesOn(drawing: string): Goal['type'][] {
  const layout = readDrawing(drawing);
  return OBSTACLES.filter((type) => cellsWith(type, layout).length > 0);
}

/**
 * Whoever paints the first of an obstacle most likely wants it cleared, so it becomes a goal if
 * there is room for one. It stops being one with the last of it.
 */
function goalsAfter({ goals, drawing, colours }: LevelPlan, next: string): readonly Goal[] {
  const [had, has] = [drawing, next].map(obstaclesOn);
  const kept = goals.filter(({ type }) => has.includes(type) || !had.includes(type));
  const added = OBSTACLES.filter(
    (type) =>
      has.includes(type) && !had.includes(type) && !goals.some((goal) => goal.type === type),
  ).map((type) => ({ type }));
  const isUnchosen = added.length > 0 && kept.length === 1 && isFirstGoal(kept[0]);
  const after = [...(isUnchosen ? [] : kept), ...added].slice(0, MOST_GOALS);
  const [colour = 0] = readColours(colours);
  return after.length > 0 ? after : [{ ...FIRST_GOAL, colour }];
}

export function painted(
  level: LevelPlan,
  brush: string,
  cells: readonly Cell[],
): Pick<LevelPlan, 'drawing' | 'goals'> {
  const face = faceOfBrush(brush);
  const paint = face ? tile(face) : GROUND[brush][2];
  const signs = readCells(level.drawing).map((drawn, cell) =>
    signOf(cells.includes(cell) ? { ...drawn, isHole: false, ...paint(drawn) } : drawn),
  );
  const drawing = drawingOf(signs);
  return { drawing, goals: goalsAfter(level, drawing) };
}
