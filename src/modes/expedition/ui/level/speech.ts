/** What a screen reader is told of a level's cells and moves. */
import { CELLS, swapTiles, type Cell, type Move } from '../../../../engine/board';
import { clear } from '../../../../engine/clear';
import { eventsOfType, type ClearedEvent, type GameEvent } from '../../../../engine/events';
import { canFuse } from '../../../../engine/fusion';
import type { Game } from '../../../../engine/game';
import { fall } from '../../../../engine/gravity';
import { printCell } from '../../../../engine/notation';
import { hasRun } from '../../../../engine/runs';
import { idolsLeaving, type Terrain } from '../../../../engine/terrain';
import { isObstacle, tileName, type TileKind } from '../../../../engine/tile';
import { previewSwap } from '../../../../engine/turn';
import { counted, joined, listed, sentence } from '../../../../engine/words';
import { nameAt, tilesInWords } from '../../../../kit/board/readouts';
import { gainOf } from '../../rules/goals';
import { OBSTACLES, type Goal, type Level } from '../../rules/level';
import { movesLeftIn } from '../../rules/spares';
import { doing, done, statusOf } from '../goal-words';
import type { Teaching } from './lessons';
import { splitAtSpares, type LevelGame } from './level-session';
import { NOT_OPEN } from './result-words';

export function noteOn(terrain: Terrain | undefined, cell: Cell): string | null {
  if (!terrain) return null;
  const layers = terrain.frost[cell];
  const notes = [
    terrain.chains.includes(cell) && 'chained',
    layers > 0 && `on ${counted(layers, 'layer')} of frost`,
    terrain.marked === cell && 'marked by the moss',
  ];
  return joined(notes, ' and ') || null;
}

/** For a list of cells, where a comma would start the next. */
export const cellInWords = (game: Game, cell: Cell): string =>
  joined([nameAt(game, cell), noteOn(game.terrain, cell)]);

const cellsOf = ({ board }: Game, kind: TileKind): Cell[] =>
  CELLS.filter((cell) => board[cell]?.kind === kind);

const placeInWords = (what: string, cells: readonly Cell[]): string[] =>
  cells.length > 0 ? [`${what} on ${listed(cells.map(printCell))}`] : [];

function tilePlaces(game: Game, kind: TileKind): string[] {
  const cells = cellsOf(game, kind);
  return placeInWords(kind === 'moss' ? kind : counted(cells.length, kind), cells);
}

/** Frost comes last, since its list is the longest. */
export function obstaclesInWords(game: Game): string {
  const { chains = [], frost = [], marked = null } = game.terrain ?? {};
  const frosted = (layers: number): Cell[] => CELLS.filter((cell) => frost[cell] === layers);
  const places = [
    ...tilePlaces(game, 'idol'),
    ...tilePlaces(game, 'rock'),
    ...placeInWords(counted(chains.length, 'chained gem'), chains),
    ...tilePlaces(game, 'moss'),
    ...(marked === null ? [] : [`the moss has marked ${printCell(marked)}`]),
    ...placeInWords('2 layers of frost', frosted(2)),
    ...placeInWords('1 layer of frost', frosted(1)),
  ];
  return places.map(sentence).join(' ') || 'No obstacles.';
}

/** What some clears did to each kind of obstacle, whether or not that is a goal. */
function obstaclesIn(clears: readonly ClearedEvent[], inWords: typeof done): string[] {
  return OBSTACLES.flatMap((type) => {
    const goal = { type, count: Infinity, left: Infinity };
    const amount = clears.reduce((sum, cleared) => sum + gainOf(goal, cleared).amount, 0);
    return amount > 0 ? inWords(goal, amount) : [];
  });
}

/** The board once a swap's first clear has fallen in, which no new gem can change. */
function afterFirstFall(game: Game, move: Move): Game {
  const board = swapTiles(game.board, move);
  return fall(clear({ ...game, board, trigger: { type: 'swap', move }, chain: 0 }).game).game;
}

function idolMoves(before: Game, after: Game): string[] {
  const leaving = after.terrain ? idolsLeaving(after.board, after.terrain) : [];
  return cellsOf(before, 'idol').flatMap((from) => {
    const to = after.board.findIndex((tile) => tile?.id === before.board[from]?.id);
    if (leaving.includes(to)) return `brings down the idol on ${printCell(from)}`;
    if (to === from || to < 0) return [];
    return `moves the idol on ${printCell(from)} to ${printCell(to)}`;
  });
}

function orderGains({ state }: LevelGame, cleared: ClearedEvent, after: Game): string[] {
  return state.goals.flatMap((goal) => {
    if (goal.type === 'chain') return goal.left > 0 && hasRun(after.board) ? 'starts a combo' : [];
    if (goal.type !== 'gems' && goal.type !== 'setOff') return [];
    const { amount } = gainOf(goal, cleared);
    return amount > 0 ? doing(goal, amount) : [];
  });
}

export function levelMoveInWords(game: LevelGame, move: Move): string {
  const [cleared, after] = [previewSwap(game, move), afterFirstFall(game, move)];
  const gems = cleared.tiles.filter((tile) => !isObstacle(tile));
  const pair = [move.from, move.to].map((cell) => `the ${nameAt(game, cell)}`);
  const effects = [
    ...(game.laws && canFuse(game.board, move, game.laws) ? [`fuses ${pair.join(' with ')}`] : []),
    ...(gems.length > 0 ? [`clears ${tilesInWords(gems)}`] : []),
    ...cleared.made.map(({ face }) => `makes the ${tileName(face)}`),
    ...orderGains(game, cleared, after),
    ...obstaclesIn([cleared], doing),
    ...idolMoves(game, after),
  ];
  return `${printCell(move.from)} to ${printCell(move.to)} ${listed(effects)}`;
}

/** Whether the swap among these events was of two specials that fused. */
function hasFused({ laws }: Game, events: readonly GameEvent[]): boolean {
  const [[swapped], [first]] = [eventsOfType(events, 'swapped'), eventsOfType(events, 'cleared')];
  if (!laws || !swapped || !first) return false;
  const taken = CELLS.map((cell) => first.tiles[first.cells.indexOf(cell)] ?? null);
  return canFuse(taken, swapped.move, laws);
}

function ordersIn(goals: readonly Goal[], events: readonly GameEvent[]): string[] {
  return goals.flatMap((goal, index) => {
    if (goal.type !== 'gems' && goal.type !== 'setOff') return [];
    const gains = eventsOfType(events, 'goalAdvanced').filter((gain) => gain.goal === index);
    const amount = gains.reduce((sum, gain) => sum + gain.amount, 0);
    return amount > 0 ? done(goal, amount) : [];
  });
}

const movesLeftInWords = (game: LevelGame): string => `${counted(movesLeftIn(game), 'move')} left`;

/** Follows the board's own summary, which has told of the chain and of the specials made. */
export function summariseLevel(game: LevelGame, story: readonly GameEvent[]): string {
  const { state, terrain } = game;
  const [events, celebration] = splitAtSpares(story);
  const goesOn = !story.some(({ type }) => type === 'ended');
  const extra = eventsOfType(celebration, 'cleared').reduce((sum, { points }) => sum + points, 0);
  const effects = [
    ...(hasFused(game, events) ? ['fused two specials'] : []),
    ...ordersIn(state.goals, events),
    ...obstaclesIn(eventsOfType(events, 'cleared'), done),
  ];
  const [grew] = eventsOfType(events, 'mossGrew');
  const advanced = eventsOfType(events, 'goalAdvanced').map(({ goal }) => goal);
  const changed = state.goals.filter(
    ({ type }, index) => advanced.includes(index) || (grew && type === 'moss'),
  );
  const marked = goesOn ? (terrain?.marked ?? null) : null;
  return [
    listed(effects),
    grew && `the moss took ${printCell(grew.cell)}`,
    marked !== null && `the moss has marked ${printCell(marked)}`,
    ...changed.map(statusOf),
    ...(goesOn ? tilePlaces(game, 'idol') : []),
    state.sparesFired > 0 &&
      `${counted(state.sparesFired, 'spare move')} went off, for ${counted(extra, 'point')}`,
    goesOn && movesLeftInWords(game),
  ]
    .flatMap((part) => (part ? sentence(part) : []))
    .join(' ');
}

export function figuresInWords(game: LevelGame): string {
  const parts = [...game.state.goals.map(statusOf), movesLeftInWords(game)];
  return [...parts, counted(game.score, 'point')].map(sentence).join(' ');
}

/** The rule, and the move that the fingertip points at. */
export function lessonInWords(game: LevelGame, { lesson, demonstration }: Teaching): string {
  const move = demonstration && `Try this: ${levelMoveInWords(game, demonstration.move)}.`;
  return joined([lesson.rule, move]);
}

export function openingInWords(
  game: LevelGame,
  level: Level,
  isOpen: boolean,
  teaching: Teaching | null,
): string {
  const facts = [
    `Level ${game.state.level}: ${level.name}`,
    ...(isOpen ? [] : [NOT_OPEN]),
    ...game.state.goals.map(statusOf),
    movesLeftInWords(game),
    ...tilePlaces(game, 'idol'),
  ];
  const idea = level.idea !== teaching?.lesson.rule && level.idea;
  return joined([...facts.map(sentence), idea, teaching && lessonInWords(game, teaching)]);
}
