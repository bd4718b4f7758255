/** A game's setup as an address holds it. However it was typed, it is read into one spelling. */
import { SIZE } from '../../engine/board';
import type { ModeId } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import { parsePosition, printBoard } from '../../engine/notation';
import { joinFields, readFields, takeTyped, withoutSentence } from './fields';

const PUZZLE_PARAMETERS = ['number', 'date', 'board'];

const PARAMETERS: Partial<Record<ModeId, string>> = {
  daily: 'date',
  expedition: 'level',
  practice: 'board',
};

const withoutLeadingZeros = (text: string): string => text.replace(/^0+(?=\d+$)/, '');

/** Drops what a sentence put after a board, and gives back the dots that a chat app took off. */
function withMendedEnd(text: string, mayHaveGaps: boolean): string {
  const board = text.replaceAll('…', '...').replaceAll('+', ' ').trim();
  // Words after the board would pass for tiles, so a space ends it unless its tiles are spaced.
  const isSpaced = /^[^/\r\n]*[ ,]/.test(board);
  const [body = ''] = (isSpaced ? /^[a-z\d./\s,]*/i : /^[a-z\d./\r\n]*/i).exec(board) ?? [];
  if (/^\S[a-z]/i.test(board.slice(body.length))) return text;
  const tiles = body.slice(0, [...body].findLastIndex((mark) => /\w/.test(mark)) + 1);
  const lastRow = tiles.split(/[/\r\n]/).at(-1) ?? '';
  const missing = SIZE - lastRow.replace(/[\s,fsx]/gi, '').length;
  return mayHaveGaps && missing > 0 ? tiles + '.'.repeat(missing) : tiles;
}

/** A board that cannot be read stays as it was typed, for the rules to say what is wrong. */
function readBoard(hash: string, field: string, mayHaveGaps: boolean): string {
  // As typed comes first, since there a line break stands for a slash.
  const { value: typed = field } = takeTyped('board', hash);
  const mended = [field, typed].map((text) => withMendedEnd(text, mayHaveGaps));
  for (const text of [typed, ...mended]) {
    try {
      return printBoard(parsePosition(text, mayHaveGaps));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return typed;
}

/** A Battle's setup is its class, depth and kit with spaces between, and the rules judge it. */
function runSetup(classId?: string, depth?: string, kit?: string): string | undefined {
  const name = classId?.toLowerCase();
  const numbers = [depth || '0', kit || '1'];
  // A value with a space in it must stay one value, to be refused under its own name.
  const join = (...parts: string[]): string =>
    parts.map((part) => part.replaceAll(' ', '\u00a0')).join(' ');
  if (join(...numbers) === '0 1') return name && join(name);
  return name ? join(name, ...numbers) : '';
}

export function readSetup(mode: ModeId, hash: string): string | undefined {
  const fields = readFields(hash);
  function read(name: string | undefined): string | undefined {
    const field = name && fields.get(name);
    if (field === undefined) return undefined;
    if (name === 'board') return readBoard(hash, field, mode === 'puzzle');
    return withoutLeadingZeros(withoutSentence(field));
  }
  if (mode === 'battle') return runSetup(read('class'), read('depth'), read('kit'));
  if (mode !== 'puzzle') return read(PARAMETERS[mode]);
  const name = PUZZLE_PARAMETERS.find((each) => fields.has(each));
  return name && `${name}=${read(name)}`;
}

/** The parameters that `readSetup` reads as this setup. */
export function fieldsOfSetup(mode: ModeId, setup: string | undefined): Record<string, string> {
  if (setup === undefined) return {};
  if (mode === 'puzzle') return Object.fromEntries([setup.split(/=(.*)/s)]);
  if (mode !== 'battle') return { [PARAMETERS[mode] ?? 'board']: setup };
  const [classId, depth = '0', kit = '1'] = setup.split(' ');
  return { class: classId, ...(depth !== '0' && { depth }), ...(kit !== '1' && { kit }) };
}

/** A save may hold its setup as it was typed, such as `01` for level 1. */
export function normalSetup(mode: ModeId, saved: string | undefined): string | undefined {
  return readSetup(mode, `?${joinFields(fieldsOfSetup(mode, saved))}`);
}
