import type { Cell, Move } from './board';
import type { Laws } from './laws';
import { cellsMatched, type Match } from './runs';
import type { Colour } from './tile';

export const FLAME_RUN = 4;

type Special =
  | { readonly kind: 'flame' | 'star'; readonly colour: Colour }
  | { readonly kind: 'hypercube'; readonly colour: null };

/** A special that a match has earned, with the cells that gather into it. */
export interface Creation {
  readonly cell: Cell;
  readonly face: Special;
  readonly from: readonly Cell[];
}

function specialOf({ colour, runs }: Match, { starRun }: Laws): Special | null {
  if (runs.some((run) => run.cells.length >= starRun)) return { kind: 'star', colour };
  if (runs.length > 1) return { kind: 'hypercube', colour: null };
  return runs[0].cells.length >= FLAME_RUN ? { kind: 'flame', colour } : null;
}

/** `cells` lists each run in turn, so a crossing is a cell that comes twice. */
function birthplace(cells: readonly Cell[], swap: Move | null): Cell {
  if (swap && cells.includes(swap.to)) return swap.to;
  if (swap && cells.includes(swap.from)) return swap.from;
  const crossings = cells.filter((cell, index) => cells.indexOf(cell) !== index);
  if (crossings.length > 0) return Math.min(...crossings);
  return cells[Math.floor((cells.length - 1) / 2)];
}

/** Matches come in colour order, so the earlier colour wins a cell that two of them want. */
export function specialsMadeBy(
  matches: readonly Match[],
  swap: Move | null,
  laws: Laws,
): Creation[] {
  const made: Creation[] = [];
  for (const match of matches) {
    const face = specialOf(match, laws);
    if (!face) continue;
    const from = cellsMatched([match]);
    const cell = birthplace(from, swap);
    if (!made.some((other) => other.cell === cell)) made.push({ cell, face, from });
  }
  return made;
}
