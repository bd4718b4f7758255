import { newGame } from '../../src/engine/deal';
import type { Game } from '../../src/engine/game';
import { parseBoard, parseCell } from '../../src/engine/notation';

/** No two neighbours are alike, and no swap is legal. */
const DEAD_BOARD = 'ROYGCBPR/YGCBPROY/CBPROYGC/PROYGCBP/OYGCBPRO/GCBPROYG/BPROYGCB/ROYGCBPR';

/** The dead board with a few tiles changed, such as `{ a1: 'H' }`, so only those give moves. */
export function position(changes: Record<string, string>): Game<null> {
  const tiles = [...DEAD_BOARD.replaceAll('/', '')];
  for (const [cell, tile] of Object.entries(changes)) tiles[parseCell(cell)] = tile;
  const text = tiles.map((tile, cell) => (cell % 8 === 7 ? `${tile}/` : tile)).join('');
  return newGame('practice', 'position', null, parseBoard(text));
}
