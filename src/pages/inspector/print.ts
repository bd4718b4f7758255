/** Contexts and events as text, with cells, moves and tiles in the game's own notation. */
import type { Board, Move } from '../../engine/board';
import { InputError, quoteWhole } from '../../engine/input-error';
import { printBoard, printCell, printMove, printTile } from '../../engine/notation';
import type { Tile } from '../../engine/tile';

const LONGEST_LINE = 56;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const fieldsOf = (record: object): [string, unknown][] =>
  Object.entries(record).filter(([, value]) => value !== undefined && typeof value !== 'function');

/** The writer's changes may hold a whole backup, so they are only counted. Null for anything else. */
export const countChanges = (value: unknown, key: string): string | null =>
  Array.isArray(value) && /^(queue|batch|shared|changes)$/.test(key)
    ? `${value.length} changes`
    : null;

function inNotation(value: unknown, key: string): string | null {
  if (typeof value === 'number') return /^(cells?|aim)$/.test(key) ? printCell(value) : null;
  if (typeof value === 'string') return quoteWhole(value);
  if (!isRecord(value)) return null;
  if (value instanceof InputError) return printInline(value.problem);
  if (value instanceof Error) return quoteWhole(value.message || value.name);
  // These would bury the rest, and each can be seen in another chart.
  if ('sessionId' in value) return `the ${value.id} actor`;
  if (key === 'mode' || key === 'logic') return JSON.stringify(value.id);
  if (key === 'past' || key === 'journal') return `${value.length} commands`;
  if (key === 'board') return printBoard(value as unknown as Board);
  if ('from' in value && key === 'move') return printMove(value as unknown as Move);
  return 'kind' in value && 'colour' in value
    ? printTile(value as unknown as Tile)
    : countChanges(value, key);
}

function printInline(value: unknown, key = ''): string {
  const notation = inNotation(value, key);
  if (notation !== null) return notation;
  if (Array.isArray(value)) return `[${value.map((item) => printInline(item, key)).join(', ')}]`;
  return isRecord(value) ? `{${printFields(fieldsOf(value))}}` : JSON.stringify(value);
}

const printFields = (fields: readonly [string, unknown][]): string =>
  fields.map(([key, value]) => `${key}: ${printInline(value, key)}`).join(', ');

function linesOf(key: string, value: unknown): string[] {
  const line = `${key}: ${printInline(value, key)}`;
  const isFlat = !isRecord(value) || (Array.isArray(value) && !value.some(isRecord));
  if (line.length <= LONGEST_LINE || isFlat || key === 'tiles') return [line];
  const inside =
    inNotation(value, key)?.split('/') ?? fieldsOf(value).flatMap((field) => linesOf(...field));
  return [`${key}:`, ...inside.map((text) => `  ${text}`)];
}

/** One field a line, indented where a field is too long for that. A board is eight rows. */
export function printContext(context: object): string {
  return fieldsOf(context)
    .flatMap((field) => linesOf(...field))
    .join('\n');
}

/** An event's fields on one line, less its type, empty lists and anything long or nested. */
export function printPayload(event: object): string {
  return fieldsOf(event)
    .filter(([key]) => key !== 'type' && key !== 'actorId')
    .map((field) => printFields([field]))
    .filter((text) => text.length <= 2 * LONGEST_LINE && !/\[\]$|\{.*[[{]/.test(text))
    .join(', ');
}
