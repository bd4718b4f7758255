/** What a screen reader is told of a level's cells and moves. */
import { CELLS, swapTiles, type Cell, type Move } from '../../../../engine/board';
import { clear } from '../../../../engine/clear';
import { eventsOfType, type ClearedEvent, type GameEvent } from '../../../../engine/events';
import { canFuse } from '../../../../engine/fusion';
import type { Game } from '../../../../engine/game';
import { fall } from '../../../../engine/gravity';
import { msg, type Message } from '../../../../engine/message';
import { printCell } from '../../../../engine/notation';
import { hasRun } from '../../../../engine/runs';
import { sumOf } from '../../../../engine/sum';
import { idolsLeaving, type Terrain } from '../../../../engine/terrain';
import { isObstacle, type TileKind } from '../../../../engine/tile';
import { previewSwap } from '../../../../engine/turn';
import { nameAt, tilesInWords } from '../../../../kit/board/readouts';
import { formatFacts, formatList, joinSentences } from '../../../../platform/language/format';
import { t } from '../../../../platform/language/t';
import { tileName } from '../../../../platform/words/tiles';
import { gainOf } from '../../rules/goals';
import { OBSTACLES } from '../../rules/level';
import { movesLeftIn } from '../../rules/spares';
import { statusOf } from '../goal-words';
import { DID, gainInWords, WOULD_DO, type GainWords } from './gain-words';
import type { Heading } from './heading';
import type { Teaching } from './lessons';
import { splitAtSpares, type LevelGame } from './level-session';
import { NOT_OPEN } from './result-words';

export function noteOn(terrain: Terrain | undefined, cell: Cell): string | null {
  if (!terrain) return null;
  const layers = terrain.frost[cell];
  const notes = [
    terrain.chains.includes(cell) && t(msg('chained', 'Said of a gem')),
    layers > 0 && t('on {layers, plural, one {# layer} other {# layers}} of frost', { layers }),
    terrain.marked === cell && t('marked by the moss'),
  ];
  return formatFacts(notes.filter((note) => note !== false)) || null;
}

/** For a list of cells, where a comma would start the next. */
export function cellInWords(game: Game, cell: Cell): string {
  const [gem, facts] = [nameAt(game, cell), noteOn(game.terrain, cell)];
  return facts ? t('{gem} ({facts})', { gem, facts }) : gem;
}

const cellsOf = ({ board }: Game, kind: TileKind): Cell[] =>
  CELLS.filter((cell) => board[cell]?.kind === kind);

const placesOf = (
  words: Message<{ count: number; cells: string }>,
  cells: readonly Cell[],
): string | false =>
  cells.length > 0 && t(words, { count: cells.length, cells: formatList(cells.map(printCell)) });

const idolsInWords = (game: Game): string | false =>
  placesOf(msg('{count, plural, one {# idol} other {# idols}} on {cells}.'), cellsOf(game, 'idol'));

function markInWords({ terrain }: Game): string | false {
  const marked = terrain?.marked ?? null;
  return marked !== null && t('The moss will spread to {cell} next.', { cell: printCell(marked) });
}

/** Frost comes last, since its list is the longest. */
export function obstaclesInWords(game: Game): string {
  const { chains = [], frost = [] } = game.terrain ?? {};
  const frosted = (layers: number): Cell[] => CELLS.filter((cell) => frost[cell] === layers);
  const places = joinSentences([
    idolsInWords(game),
    placesOf(
      msg('{count, plural, one {# rock} other {# rocks}} on {cells}.'),
      cellsOf(game, 'rock'),
    ),
    placesOf(
      msg('{count, plural, one {# chained gem} other {# chained gems}} on {cells}.'),
      chains,
    ),
    placesOf(msg('Moss on {cells}.'), cellsOf(game, 'moss')),
    markInWords(game),
    placesOf(msg('2 layers of frost on {cells}.'), frosted(2)),
    placesOf(msg('1 layer of frost on {cells}.'), frosted(1)),
  ]);
  return places || t('No obstacles.');
}

/** What some clears did to each kind of obstacle, whether or not that is a goal. */
function obstaclesIn(clears: readonly ClearedEvent[], words: GainWords): (string | null)[] {
  return OBSTACLES.map((type) => {
    const goal = { type, count: Infinity, left: Infinity };
    return gainInWords(
      words,
      goal,
      sumOf(clears, (cleared) => gainOf(goal, cleared).amount),
    );
  });
}

/** The board once a swap's first clear has fallen in, which no new gem can change. */
function afterFirstFall(game: Game, move: Move): Game {
  const board = swapTiles(game.board, move);
  return fall(clear({ ...game, board, trigger: { type: 'swap', move }, chain: 0 }).game).game;
}

function idolMoves(before: Game, after: Game): string[] {
  const leaving = after.terrain ? idolsLeaving(after.board, after.terrain) : [];
  return cellsOf(before, 'idol').flatMap((cell) => {
    const from = printCell(cell);
    const to = after.board.findIndex((tile) => tile?.id === before.board[cell]?.id);
    if (leaving.includes(to)) return t('Brings down the idol on {from}.', { from });
    if (to === cell || to < 0) return [];
    return t('Moves the idol on {from} to {to}.', { from, to: printCell(to) });
  });
}

function orderGains({ state }: LevelGame, cleared: ClearedEvent, after: Game): (string | null)[] {
  return state.goals.map((goal) => {
    if (goal.type === 'chain')
      return goal.left > 0 && hasRun(after.board) ? t('Starts a combo.') : null;
    if (goal.type !== 'gems' && goal.type !== 'setOff') return null;
    return gainInWords(WOULD_DO, goal, gainOf(goal, cleared).amount);
  });
}

export function levelMoveInWords(game: LevelGame, move: Move): string {
  const [cleared, after] = [previewSwap(game, move), afterFirstFall(game, move)];
  const [from, to] = [printCell(move.from), printCell(move.to)];
  const gems = tilesInWords(cleared.tiles.filter((tile) => !isObstacle(tile)));
  const made = formatList(cleared.made.map(({ face }) => tileName(face)));
  const pair = [nameAt(game, move.from), nameAt(game, move.to)];
  return joinSentences([
    gems
      ? t('{from} to {to} clears {gems}.', { from, to, gems })
      : t('{from} to {to} clears no gems.', { from, to }),
    game.laws &&
      canFuse(game.board, move, game.laws) &&
      t('Fuses: {gems}.', { gems: formatList(pair) }),
    made && t('Makes: {gems}.', { gems: made }),
    ...orderGains(game, cleared, after),
    ...obstaclesIn([cleared], WOULD_DO),
    ...idolMoves(game, after),
  ]);
}

/** Whether the swap among these events was of two specials that fused. */
function hasFused({ laws }: Game, events: readonly GameEvent[]): boolean {
  const [[swapped], [first]] = [eventsOfType(events, 'swapped'), eventsOfType(events, 'cleared')];
  if (!laws || !swapped || !first) return false;
  const taken = CELLS.map((cell) => first.tiles[first.cells.indexOf(cell)] ?? null);
  return canFuse(taken, swapped.move, laws);
}

function ordersIn({ state }: LevelGame, events: readonly GameEvent[]): (string | null)[] {
  return state.goals.map((goal, index) => {
    if (goal.type !== 'gems' && goal.type !== 'setOff') return null;
    const gains = eventsOfType(events, 'goalAdvanced').filter((gain) => gain.goal === index);
    return gainInWords(
      DID,
      goal,
      sumOf(gains, ({ amount }) => amount),
    );
  });
}

const movesLeftInWords = (game: LevelGame): string =>
  t('{count, plural, one {# move} other {# moves}} left.', { count: movesLeftIn(game) });

/** Follows the board's own summary, which has told of the chain and of the specials made. */
export function summariseLevel(game: LevelGame, story: readonly GameEvent[]): string {
  const { goals, sparesFired } = game.state;
  const [events, celebration] = splitAtSpares(story);
  const goesOn = !story.some(({ type }) => type === 'ended');
  const points = sumOf(eventsOfType(celebration, 'cleared'), (cleared) => cleared.points);
  const grew = eventsOfType(events, 'mossGrew').at(0);
  const advanced = eventsOfType(events, 'goalAdvanced').map(({ goal }) => goal);
  const changed = goals.filter(
    ({ type }, index) => advanced.includes(index) || (grew && type === 'moss'),
  );
  return joinSentences([
    hasFused(game, events) && t('Fused two special gems.'),
    ...ordersIn(game, events),
    ...obstaclesIn(eventsOfType(events, 'cleared'), DID),
    grew && t('The moss has spread to {cell}.', { cell: printCell(grew.cell) }),
    goesOn && markInWords(game),
    ...changed.map(statusOf),
    goesOn && idolsInWords(game),
    sparesFired > 0 &&
      t(
        '{count, plural, one {# spare move} other {# spare moves}} earned {points, plural, one {# point} other {# points}}.',
        { count: sparesFired, points },
      ),
    goesOn && movesLeftInWords(game),
  ]);
}

export const figuresInWords = (game: LevelGame): string =>
  joinSentences([
    ...game.state.goals.map(statusOf),
    movesLeftInWords(game),
    t('{score, plural, one {# point} other {# points}}.', { score: game.score }),
  ]);

/** The rule, and the move that the fingertip points at. */
export const lessonInWords = (game: LevelGame, { lesson, demonstration }: Teaching): string =>
  joinSentences([
    lesson.rule && t(lesson.rule),
    ...(demonstration ? [t('Try this:'), levelMoveInWords(game, demonstration.move)] : []),
  ]);

export function openingInWords(
  game: LevelGame,
  { title, idea, isPreview, isLate }: Heading,
  teaching: Teaching | null,
): string {
  const rule = teaching?.lesson.rule;
  const isTaught = rule && t(rule) === idea;
  return joinSentences([
    t('{title}.', { title }),
    isPreview && t(NOT_OPEN),
    !!isLate && t('A game that you begin after its day does not count for your streak.'),
    ...game.state.goals.map(statusOf),
    movesLeftInWords(game),
    idolsInWords(game),
    !isTaught && idea,
    teaching && lessonInWords(game, teaching),
  ]);
}
