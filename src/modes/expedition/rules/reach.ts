/** What matches can ever get at in a drawing. A lucky blast might do more, but no level should need one. */
import { CELLS, columnOf, COLUMNS, neighboursOf, ROWS, type Cell } from '../../../engine/board';
import { USUAL_LAWS } from '../../../engine/laws';
import { SHORTEST_RUN } from '../../../engine/runs';
import { FLAME_RUN } from '../../../engine/specials';
import { isHole } from '../../../engine/terrain';
import { isBreakable } from '../../../engine/tile';
import type { Layout } from './drawing';
import type { ObstacleGoal, OrderedSpecial } from './level';

/** Every straight line of that length which lies wholly on `cells`. */
function linesOn(
  cells: readonly Cell[],
  length: number,
  lanes: readonly (readonly Cell[])[] = [...ROWS, ...COLUMNS],
): Cell[][] {
  return lanes
    .flatMap((lane) => lane.slice(length - 1).map((_, start) => lane.slice(start, start + length)))
    .filter((line) => line.every((cell) => cells.includes(cell)));
}

/** The cell and those under it, down to the foot of its column. */
const wayDown = ({ terrain }: Layout, top: Cell): Cell[] =>
  COLUMNS[columnOf(top)].filter((cell) => cell >= top && !isHole(terrain, cell));

/** Rock or moss leaves its cell if a run can lie beside it. A rock also does if one can lie under it. */
function givesWay(layout: Layout, inPlay: readonly Cell[], cell: Cell): boolean {
  const under = layout.faces[cell]?.kind === 'rock' ? wayDown(layout, cell) : [];
  return [...neighboursOf(cell), ...under].some((other) => inPlay.includes(other));
}

/** The cells where a run can lie, sooner or later: what gives way makes room for more runs. */
function cellsInPlay(layout: Layout, opened: readonly Cell[] = []): Cell[] {
  const { faces, terrain } = layout;
  const open = CELLS.filter(
    (cell) => !isHole(terrain, cell) && (!isBreakable(faces[cell]) || opened.includes(cell)),
  );
  const inPlay = linesOn(open, SHORTEST_RUN).flat();
  const next = CELLS.filter((cell) => isBreakable(faces[cell]) && givesWay(layout, inPlay, cell));
  return next.length > opened.length ? cellsInPlay(layout, next) : inPlay;
}

export function cellsWith(type: ObstacleGoal['type'], { faces, terrain }: Layout): readonly Cell[] {
  if (type === 'chained') return terrain.chains;
  return CELLS.filter((cell) =>
    type === 'frost' ? terrain.frost[cell] > 0 : faces[cell]?.kind === type,
  );
}

export function outOfReach(type: ObstacleGoal['type'], layout: Layout): Cell[] {
  const inPlay = cellsInPlay(layout);
  const breaks = (cell: Cell): boolean =>
    isBreakable(layout.faces[cell]) && neighboursOf(cell).some((other) => inPlay.includes(other));
  const empties = (cell: Cell): boolean => inPlay.includes(cell) || breaks(cell);
  const isReached: Record<ObstacleGoal['type'], (cell: Cell) => boolean> = {
    frost: (cell) => inPlay.includes(cell) || (breaks(cell) && layout.terrain.frost[cell] === 1),
    chained: (cell) => inPlay.includes(cell),
    rock: (cell) => givesWay(layout, inPlay, cell),
    moss: breaks,
    // It can be swapped aside, so the foot of any column that it could get to will do.
    idol: (cell) =>
      regionOf(layout, wayDown(layout, cell)).some(
        (other) => wayDown(layout, other).length === 1 && empties(other),
      ),
  };
  return cellsWith(type, layout).filter((cell) => !isReached[type](cell));
}

/** All that can be got to from some cells, by steps and falls. */
function regionOf(layout: Layout, cells: readonly Cell[]): readonly Cell[] {
  const around = cells.flatMap(neighboursOf).filter((cell) => !isHole(layout.terrain, cell));
  const wider = [...new Set([...cells, ...around.flatMap((cell) => wayDown(layout, cell))])];
  return wider.length > cells.length ? regionOf(layout, wider) : cells;
}

export function hasRoomFor(special: OrderedSpecial, layout: Layout): boolean {
  const inPlay = cellsInPlay(layout);
  const upright = linesOn(inPlay, SHORTEST_RUN, COLUMNS).flat();
  const room = {
    flame: linesOn(inPlay, FLAME_RUN).length > 0,
    star: linesOn(inPlay, USUAL_LAWS.starRun).length > 0,
    hypercube: linesOn(inPlay, SHORTEST_RUN, ROWS)
      .flat()
      .some((cell) => upright.includes(cell)),
  };
  return special === 'special' ? Object.values(room).includes(true) : room[special];
}
