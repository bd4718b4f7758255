/** What enemies do besides hitting: locks, fuses, theft, draining and dispelling. */
import { cellOfTile, CELLS, COLUMNS, SIZE, swapTiles, type Cell } from '../../../engine/board';
import { planClear } from '../../../engine/clear';
import { legalMoves, NO_LOCKS } from '../../../engine/moves';
import { pick } from '../../../engine/random';
import type { Tile } from '../../../engine/tile';
import { resetCombos } from './combos';
import { add, strike } from './damage';
import { draftCombatant, who, type Draft } from './draft';
import type { HazardEffect } from './language';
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
function cellsForFuse({ board, state, dice, laws }: Draft): Cell[] {
  const isFree = (cell: Cell): boolean =>
    board[cell] !== null && !state.room.fuses.some(({ tile }) => tile === board[cell]?.id);
  const moves = legalMoves(board, lockedCellsOf(state), laws);
  while (moves.length > 0) {
    const [move] = moves.splice(dice.below(moves.length), 1);
    const { cells } = planClear(swapTiles(board, move), { type: 'swap', move }, 1, laws);
    const free = cells.filter((cell) => cell !== move.from && cell !== move.to && isFree(cell));
    if (free.length > 0) return free;
  }
  return CELLS.filter(isFree);
}

export function causeHazard(draft: Draft, enemy: Enemy, effect: HazardEffect): void {
  const { state, events } = draft;
  const owner = enemy.id;
  switch (effect.type) {
    case 'lock':
      for (const column of columnsAimedAt(enemy, effect.columns)) {
        const earlier = state.room.locks.find((lock) => lock.column === column);
        // A second lock never frees a column sooner.
        const turns = Math.max(effect.turns, earlier?.turns ?? 0);
        const others = state.room.locks.filter((lock) => lock !== earlier);
        state.room.locks = [...others, { column, turns, owner }];
        events.push({ type: 'columnLocked', who: who(draft, enemy), column, turns });
      }
      return;
    case 'fuse': {
      const cells = cellsForFuse(draft);
      if (cells.length === 0) return;
      const cell = pick(draft.dice, cells);
      const tile = draft.board[cell];
      if (!tile) return;
      const { turns, amount: damage } = effect;
      state.room.fuses = [...state.room.fuses, { tile: tile.id, turns, damage, owner }];
      events.push({ type: 'fuseLit', who: who(draft, enemy), cell, turns, damage });
      return;
    }
    case 'steal': {
      const { hero } = draft;
      const { pool } = enemy;
      const amount = Math.min(effect.amount, hero.mana[pool]);
      hero.mana = { ...hero.mana, [pool]: hero.mana[pool] - amount };
      events.push({ type: 'manaStolen', who: who(draft, enemy), pool, amount });
      return;
    }
    case 'drain': {
      const { surges, overcharge } = draft.hero;
      draft.hero.surges = draft.hero.overcharge = 0;
      events.push({ type: 'drained', who: who(draft, enemy), surges, overcharge });
      return;
    }
    case 'dispel':
      resetCombos(draft, draft.hero);
  }
}

export function defuse({ state, events }: Draft, cleared: readonly Tile[]): void {
  if (state.room.fuses.length === 0) return;
  state.room.fuses = state.room.fuses.filter(({ tile }) => {
    const isCleared = cleared.some(({ id }) => id === tile);
    if (isCleared) events.push({ type: 'fuseDefused', tile });
    return !isCleared;
  });
}

const FUSE: Cause = { type: 'fuse', id: '' };

export function burnFuses(draft: Draft): void {
  const { state, board, events } = draft;
  const burnt = state.room.fuses.map((fuse) => ({ ...fuse, turns: fuse.turns - 1 }));
  state.room.fuses = burnt.filter(({ turns }) => turns > 0);
  for (const { tile, turns, damage, owner } of burnt) {
    const cell = turns > 0 ? null : cellOfTile(board, tile);
    if (cell === null) continue;
    events.push({ type: 'fuseExploded', cell });
    strike(draft, draft.hero, {
      source: draftCombatant(draft, owner),
      cause: FUSE,
      damageType: 'fire',
      parts: [add(damage, FUSE)],
    });
  }
}

export function thawLocks({ state, events }: Draft): void {
  state.room.locks = state.room.locks.flatMap((lock) => {
    if (lock.turns > 1) return [{ ...lock, turns: lock.turns - 1 }];
    events.push({ type: 'columnUnlocked', column: lock.column });
    return [];
  });
}
