/**
 * A whole level as a short code, which docs/playing/workshop.md sets out. Even a level that cannot
 * be played has one, so a draft is stored as its code. Nothing here may change within a version.
 */
import { CELLS, type Move } from '../../../engine/board';
import { packFields, unpackFields, type Field, type FieldReader } from '../../../engine/digits';
import { InputError } from '../../../engine/input-error';
import { swapIndex, SWAPS } from '../../../engine/moves';
import { FACES, printTile } from '../../../engine/notation';
import { hashText } from '../../../engine/random';
import { sumOf } from '../../../engine/sum';
import { COLOURS } from '../../../engine/tile';
import { drawingOf, printColours, readCells, readColours, signOf } from './drawing';
import { GOAL_KINDS, kindOf } from './goal-kinds';
import { LEVEL_VERSION, MOST_GOALS, type Goal, type MadeLevel } from './level';

/** The fullest level takes about 600. */
export const LONGEST_CODE = 1000;

/** Each field is below its limit. A name is counted in code points. */
export const LIMITS = {
  cave: 5,
  moves: 100,
  stars: 1_000_000,
  count: 1000,
  name: 121,
  codePoint: 0x110000,
  seed: 2 ** 32,
} as const;

const ASCII = 128;
const CHECK_LENGTH = 4;
const CHECK_LIMIT = 62 ** CHECK_LENGTH;

const withFrost = (tile: string): string[] => [tile || '.', `${tile}1`, `${tile}2`];
const CHAINABLE = ['', ...printColours(COLOURS)];

/** All that a cell can hold. */
const SIGNS = [
  '_',
  ...['', ...FACES.map(printTile), 'K', 'I', 'M'].flatMap(withFrost),
  ...CHAINABLE.flatMap((gem) => [`${gem}@`, `${gem}1@`, `${gem}2@`]),
];

const flag = (isSet: boolean): Field => [Number(isSet), 2];

const listOf = <Item>(length: number, read: () => Item): Item[] => Array.from({ length }, read);

function* goalFields(goal: Goal): Iterable<Field> {
  yield [kindOf(goal), GOAL_KINDS.length];
  if ('count' in goal) yield [goal.count, LIMITS.count];
}

function readGoal({ take }: FieldReader): Goal {
  const goal = GOAL_KINDS[take(GOAL_KINDS.length)];
  return 'count' in goal ? { ...goal, count: take(LIMITS.count) } : goal;
}

/** A cell is most often like the one before it, and then takes one bit. */
function* drawingFields(drawing: string): Iterable<Field> {
  let before = SIGNS[0];
  for (const sign of readCells(drawing).map(signOf)) {
    yield flag(sign !== before);
    if (sign !== before) yield [SIGNS.indexOf(sign), SIGNS.length];
    before = sign;
  }
}

function readDrawn({ take }: FieldReader): string {
  let sign = SIGNS[0];
  return drawingOf(CELLS.map(() => (sign = take(2) ? SIGNS[take(SIGNS.length)] : sign)));
}

/** Outside ASCII, a character is counted from the name's lowest, so no script takes much room. */
function* nameFields(name: string): Iterable<Field> {
  const points = Array.from(name, (character) => character.codePointAt(0) ?? 0);
  const others = points.filter((point) => point >= ASCII);
  const [lowest, highest] = others.length > 0 ? [Math.min(...others), Math.max(...others)] : [0, 0];
  yield [points.length, LIMITS.name];
  yield [highest, LIMITS.codePoint];
  yield [lowest, highest + 1];
  for (const point of points) {
    yield flag(point >= ASCII);
    yield point < ASCII ? [point, ASCII] : [point - lowest, highest - lowest + 1];
  }
}

function readName({ take }: FieldReader): string {
  const [length, highest] = [take(LIMITS.name), take(LIMITS.codePoint)];
  const lowest = take(highest + 1);
  const readPoint = (): number => (take(2) ? lowest + take(highest - lowest + 1) : take(ASCII));
  return String.fromCodePoint(...listOf(length, readPoint));
}

function* winFields(win: MadeLevel['win']): Iterable<Field> {
  yield flag(!!win);
  if (!win) return;
  yield [win.seed, LIMITS.seed];
  yield [win.moves.length, LIMITS.moves];
  for (const move of win.moves) {
    yield [swapIndex(move) ?? -1, SWAPS.length];
    yield flag(move.from > move.to);
  }
}

function readMove({ take }: FieldReader): Move {
  const { from, to } = SWAPS[take(SWAPS.length)];
  return take(2) ? { from: to, to: from } : { from, to };
}

function readWin(reader: FieldReader): Pick<MadeLevel, 'win'> {
  const { take } = reader;
  if (!take(2)) return {};
  const seed = take(LIMITS.seed);
  return { win: { seed, moves: listOf(take(LIMITS.moves), () => readMove(reader)) } };
}

const checkOf = (body: string): string =>
  packFields([[(hashText(body) >>> 0) % CHECK_LIMIT, CHECK_LIMIT]]).padEnd(CHECK_LENGTH, '0');

/** The version and the length come first, so that a newer code or a cut one can be told from a damaged one. */
export function printCode(level: MadeLevel): string {
  const body = packFields([
    [level.cave, LIMITS.cave],
    flag(level.laws.pairsFuse),
    [sumOf(readColours(level.colours), (colour) => 2 ** colour), 2 ** COLOURS.length],
    [level.moves, LIMITS.moves],
    ...level.stars.map((score): Field => [score, LIMITS.stars]),
    [level.goals.length, MOST_GOALS + 1],
    ...level.goals.flatMap((goal) => [...goalFields(goal)]),
    ...drawingFields(level.drawing),
    ...nameFields(level.name),
    ...winFields(level.win),
  ]);
  return `${level.version}-${body.length + CHECK_LENGTH}-${body}${checkOf(body)}`;
}

function bodyOf(code: string): string {
  if (code.length > LONGEST_CODE) throw new InputError({ type: 'codeTooLong', most: LONGEST_CODE });
  const version = Number(/^\d+(?=-)/.exec(code)?.[0]);
  if (version > LEVEL_VERSION) throw new InputError({ type: 'codeNewer' });

  const [whole, length, text = ''] = /^1-(\d+)-([A-Za-z0-9]*)$/.exec(code) ?? [];
  const isCut = whole ? text.length < Number(length) : /^(1(-\d*)?)?$/.test(code);
  if (isCut) throw new InputError({ type: 'codeCutShort' });
  const body = text.slice(0, -CHECK_LENGTH);
  if (text.length === Number(length) && text === body + checkOf(body)) return body;
  throw new InputError({ type: 'codeDamaged' });
}

/** Throws an InputError that names the cause. Whether the level can be played is for the checker. */
export function readCode(code: string): MadeLevel {
  const reader = unpackFields(bodyOf(code));
  const { take } = reader;
  const [cave, pairsFuse, mask] = [take(LIMITS.cave), take(2) > 0, take(2 ** COLOURS.length)];
  // The fields are read in the order in which they are written here.
  const level: MadeLevel = {
    version: LEVEL_VERSION,
    cave,
    laws: { pairsFuse },
    colours: printColours(COLOURS.filter((colour) => mask & (2 ** colour))),
    moves: take(LIMITS.moves),
    stars: [take(LIMITS.stars), take(LIMITS.stars)],
    goals: listOf(take(MOST_GOALS + 1), () => readGoal(reader)),
    drawing: readDrawn(reader),
    name: readName(reader),
    ...readWin(reader),
  };
  if (reader.isEmpty()) return level;
  throw new InputError({ type: 'codeDamaged' });
}

export function isCode(text: string): boolean {
  try {
    return !!readCode(text);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
