/** What enemies do besides hitting: locks, fuses, theft, draining and dispelling. */
import { cellOfTile, CELLS, COLUMNS, SIZE, swapTiles, type Cell } from '../board';
import { legalMoves, NO_LOCKS } from '../moves';
import { pick } from '../random';
import { findRuns } from '../runs';
import type { Tile } from '../tile';
import { resetCombos } from './combos';
import { add, strike } from './damage';
import type { HazardEffect } from './language';
import { draftCombatant, who, type Scene } from './scene';
import type { BattleState, Cause, Enemy } from './state';

export function lockedCellsOf({ room: { locks } }: BattleState): readonly Cell[] {
  return locks.length === 0 ? NO_LOCKS : locks.flatMap(({ column }) => COLUMNS[column]);
}

/** Several locks lie side by side, from the announced column or as near to it as fits. */
function columnsAimedAt(enemy: Enemy, count: number): number[] {
  const first = Math.min(enemy.column, SIZE - count);
  return Array.from({ length: count }, (_, offset) => first + offset);
}

/** A fuse goes where one swap can clear it, so that there is an answer to it. */
function fuseCell({ board, state, dice }: Scene): Cell {
  const isFree = (cell: Cell): boolean =>
    !state.room.fuses.some(({ tile }) => tile === board[cell]?.id);
  const moves = legalMoves(board, lockedCellsOf(state));
  const move = moves.length > 0 ? pick(dice, moves) : null;
  const run = move ? findRuns(swapTiles(board, move)).at(0) : undefined;
  const inRun = run?.cells.filter((cell) => cell !== move?.from && cell !== move?.to) ?? [];
  const free = inRun.filter(isFree);
  return pick(dice, free.length > 0 ? free : CELLS.filter(isFree));
}

export function causeHazard(scene: Scene, enemy: Enemy, effect: HazardEffect): void {
  const { state, events } = scene;
  const owner = enemy.id;
  switch (effect.type) {
    case 'lock':
      for (const column of columnsAimedAt(enemy, effect.columns)) {
        const { turns } = effect;
        const others = state.room.locks.filter((lock) => lock.column !== column);
        state.room.locks = [...others, { column, turns, owner }];
        events.push({ type: 'columnLocked', who: who(scene, enemy), column, turns });
      }
      return;
    case 'fuse': {
      const cell = fuseCell(scene);
      const tile = scene.board[cell];
      if (!tile) return;
      const { turns, amount: damage } = effect;
      state.room.fuses = [...state.room.fuses, { tile: tile.id, turns, damage, owner }];
      events.push({ type: 'fuseLit', who: who(scene, enemy), cell, turns, damage });
      return;
    }
    case 'steal': {
      const { hero } = scene;
      const { pool } = enemy;
      const amount = Math.min(effect.amount, hero.mana[pool]);
      hero.mana = { ...hero.mana, [pool]: hero.mana[pool] - amount };
      events.push({ type: 'manaStolen', who: who(scene, enemy), pool, amount });
      return;
    }
    case 'drain': {
      const { surges, overcharge } = scene.hero;
      scene.hero.surges = scene.hero.overcharge = 0;
      events.push({ type: 'drained', who: who(scene, enemy), surges, overcharge });
      return;
    }
    case 'dispel':
      resetCombos(scene, scene.hero);
  }
}

export function defuse({ state, events }: Scene, cleared: readonly Tile[]): void {
  if (state.room.fuses.length === 0) return;
  state.room.fuses = state.room.fuses.filter(({ tile }) => {
    const isCleared = cleared.some(({ id }) => id === tile);
    if (isCleared) events.push({ type: 'fuseDefused', tile });
    return !isCleared;
  });
}

const FUSE: Cause = { type: 'fuse', id: '' };

export function burnFuses(scene: Scene): void {
  const { state, board, events } = scene;
  const burnt = state.room.fuses.map((fuse) => ({ ...fuse, turns: fuse.turns - 1 }));
  state.room.fuses = burnt.filter(({ turns }) => turns > 0);
  for (const { tile, turns, damage, owner } of burnt) {
    const cell = turns > 0 ? null : cellOfTile(board, tile);
    if (cell === null) continue;
    events.push({ type: 'fuseExploded', cell });
    strike(scene, scene.hero, {
      source: draftCombatant(scene, owner),
      cause: FUSE,
      damageType: 'fire',
      parts: [add(damage, FUSE)],
    });
  }
}

export function thawLocks({ state, events }: Scene): void {
  state.room.locks = state.room.locks.flatMap((lock) => {
    if (lock.turns > 1) return [{ ...lock, turns: lock.turns - 1 }];
    events.push({ type: 'columnUnlocked', column: lock.column });
    return [];
  });
}
