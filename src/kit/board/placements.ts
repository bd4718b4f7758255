import type { TurnSnapshot } from '../../../machines/turn';
import { columnOf, COLUMNS, rowOf, SIZE, type Board, type Cell } from '../../engine/board';
import { eventsOfType, type ClearedEvent } from '../../engine/events';
import { isFixed } from '../../engine/terrain';
import type { Tile } from '../../engine/tile';
import type { Timing } from '../animation/timing';
import * as motions from './tile-motion';
import type { Offset, TileMotion } from './tile-motion';

export interface Placement {
  readonly tile: Tile;
  readonly cell: Cell;
  /** Set while a tile that has left the game is still seen leaving the screen. */
  readonly clearedBy?: ClearedEvent;
}

/** The clear whose tiles are still seen leaving. They stay until the next step draws in any case. */
export function leavingIn(snapshot: TurnSnapshot): ClearedEvent | undefined {
  if (!snapshot.matches({ busy: 'resolving' })) return undefined;
  return eventsOfType(snapshot.context.story, 'cleared').at(-1);
}

/**
 * Every tile to draw, in order of id, so that no element ever changes places in the DOM. A tile
 * that is as it was shown keeps its placement, which tells Svelte to leave it alone.
 */
export function placementsOf(
  board: Board,
  clearedBy: ClearedEvent | undefined,
  shown: ReadonlyMap<number, Placement> | null,
): Placement[] {
  const placements: Placement[] = [];
  board.forEach((tile, cell) => tile && placements.push({ tile, cell }));
  if (clearedBy) {
    clearedBy.tiles.forEach((tile, index) =>
      placements.push({ tile, cell: clearedBy.cells[index], clearedBy }),
    );
  }
  const kept = (next: Placement): Placement => {
    const last = shown?.get(next.tile.id);
    const isSame =
      last?.tile === next.tile && last.cell === next.cell && last.clearedBy === next.clearedBy;
    return isSame ? last : next;
  };
  return placements.map(kept).sort((a, b) => a.tile.id - b.tile.id);
}

export interface BoardUpdate {
  readonly snapshot: TurnSnapshot;
  readonly timing: Timing;
  /** Where the tile was drawn last, if it was. */
  readonly before: Placement | undefined;
  /** How far a finger had carried it from there. */
  readonly dragged: Offset;
}

function entrance({ cell }: Placement, { snapshot, timing }: BoardUpdate): TileMotion {
  const [refilled] = eventsOfType(snapshot.context.events, 'refilled');
  if (refilled?.cells.includes(cell)) {
    const inColumn = refilled.cells.filter((other) => columnOf(other) === columnOf(cell));
    const { board, terrain } = snapshot.context.game;
    const top = COLUMNS[columnOf(cell)].findIndex((other) => !isFixed(board, terrain, other));
    return motions.drop(cell, rowOf(Math.max(...inColumn)) + 1 - top, timing.refill);
  }
  const gathering = snapshot.matches({ busy: { resolving: 'clearing' } });
  return gathering
    ? motions.popIn(timing.clear * 0.4, timing.clear * 0.75)
    : motions.popIn(timing.refill * 0.2, timing.refill);
}

/** The motion that explains how a tile came to be where it is, or null if nothing happened to it. */
export function motionOf(placement: Placement, update: BoardUpdate): TileMotion | null {
  const { tile, cell, clearedBy } = placement;
  const { snapshot, timing, before, dragged } = update;
  if (clearedBy) return before?.clearedBy ? null : motions.vanish(cell, clearedBy, timing);
  if (!before) return entrance(placement, update);

  const move = { from: before.cell, to: cell };
  if (move.from === move.to) {
    const repainted = before.tile.kind !== tile.kind || before.tile.colour !== tile.colour;
    return repainted ? motions.popIn(0, timing.act) : null;
  }
  if (snapshot.matches({ busy: 'shuffling' })) return motions.swirl(move, timing);
  if (!snapshot.matches({ busy: 'resolving' })) return motions.slide(move, dragged, timing.swap);
  return motions.drop(cell, (move.to - move.from) / SIZE, timing.refill);
}
