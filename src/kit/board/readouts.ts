/** Parts of the board in words, read out on request. */
import { CELLS, columnOf, COLUMNS, rowOf, ROWS, type Cell, type Move } from '../../engine/board';
import type { Game } from '../../engine/game';
import { fall } from '../../engine/gravity';
import type { Mode } from '../../engine/mode';
import { printCell } from '../../engine/notation';
import { isHole, type Terrain } from '../../engine/terrain';
import { COLOURS, isObstacle, type Tile } from '../../engine/tile';
import { hasClear, movesOn, previewSwap, refillStep } from '../../engine/turn';
import { formatFacts, formatList, joinSentences } from '../../platform/language/format';
import { t } from '../../platform/language/t';
import { countOfColour, countOfKind, tileName } from '../../platform/words/tiles';

export function contentsOf(
  tile: Tile | null,
  terrain: Terrain | undefined,
  cell: Cell,
  blank?: string,
): string {
  if (tile) return tileName(tile);
  return isHole(terrain, cell) ? t('hole') : (blank ?? t('empty'));
}

export const nameAt = ({ board, terrain }: Game, cell: Cell): string =>
  contentsOf(board[cell], terrain, cell);

export function rowInWords(game: Game, cell: Cell, name = nameAt): string {
  const cells = formatFacts(ROWS[rowOf(cell)].map((each) => name(game, each)));
  return t('Row {row}, a to h: {cells}.', { row: printCell(cell)[1], cells });
}

export function columnInWords(game: Game, cell: Cell, name = nameAt): string {
  const cells = formatFacts(COLUMNS[columnOf(cell)].map((each) => name(game, each)));
  return t('Column {column}, 8 to 1: {cells}.', { column: printCell(cell)[0], cells });
}

export function specialsInWords(game: Game): string {
  const isSpecial = (tile: Tile | null): boolean =>
    !!tile && tile.kind !== 'plain' && !isObstacle(tile);
  const places = CELLS.filter((cell) => isSpecial(game.board[cell])).map((cell) =>
    t('{gem} on {cell}.', { gem: nameAt(game, cell), cell: printCell(cell) }),
  );
  return joinSentences(places) || t('No special gems.');
}

/** A list to put in a message: "3 red gems and 1 Hypercube". */
export function tilesInWords(tiles: readonly Tile[]): string {
  const colours = COLOURS.flatMap((colour) => {
    const count = tiles.filter((tile) => tile.colour === colour).length;
    return count > 0 ? countOfColour(colour, count) : [];
  });
  const kinds = tiles.filter((tile) => tile.colour === null).map(({ kind }) => kind);
  const others = [...new Set(kinds)].map((kind) =>
    countOfKind(kind, kinds.filter((each) => each === kind).length),
  );
  return formatList([...colours, ...others]);
}

/** Whole sentences on a move's first clear, which is over before any new gem can change it. */
export function moveInWords(game: Game, move: Move): string {
  const { tiles, made } = previewSwap(game, move);
  const [from, to] = [printCell(move.from), printCell(move.to)];
  return joinSentences([
    t('{from} to {to} clears {gems}.', { from, to, gems: tilesInWords(tiles) }),
    made.length > 0 &&
      t('Makes: {gems}.', { gems: formatList(made.map(({ face }) => tileName(face))) }),
  ]);
}

/** An empty cell may be a hole, or on a board that is never refilled, so the rules are asked. */
const isAboutToFall = (mode: Mode, game: Game): boolean =>
  refillStep(mode, fall(game).game).game.board.some((tile, cell) => tile !== game.board[cell]);

/**
 * What does most for the goals comes first, then the largest clears, so a listener can stop early.
 * `inWords` gives whole sentences.
 */
export function movesInWords<Played extends Game>(
  mode: Mode,
  game: Played,
  inWords: (game: Played, move: Move) => string = moveInWords,
): string {
  if (game.outcome !== null) return t('The game is over.');
  if (hasClear(game) || isAboutToFall(mode, game)) return t('The board is still moving.');
  const size = (move: Move): number => previewSwap(game, move).collected;
  const progress = (move: Move): number => mode.progressBy?.(game, move) ?? 0;
  const moves = movesOn(mode, game).sort((a, b) => progress(b) - progress(a) || size(b) - size(a));
  return joinSentences([
    t('{count, plural, one {# possible swap} other {# possible swaps}}.', { count: moves.length }),
    ...moves.map((move) => inWords(game, move)),
  ]);
}
