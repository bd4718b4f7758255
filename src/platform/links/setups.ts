/** A game's setup as an address holds it. However it was typed, it is read into one spelling. */
import { SIZE } from '../../engine/board';
import type { ModeId } from '../../engine/game';
import { InputError } from '../../engine/input-error';
import { parsePosition, printBoard } from '../../engine/notation';
import type { SetupFields } from '../mode-definition';
import { modeOf } from '../modes';
import { joinFields, readFields, takeTyped, withoutSentence } from './fields';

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
export function readBoard(hash: string, mayHaveGaps: boolean): string | undefined {
  const field = readFields(hash).get('board');
  if (field === undefined) return undefined;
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

/** A name, number or date. */
export function readField(hash: string, name: string): string | undefined {
  const field = readFields(hash).get(name);
  return field && withoutLeadingZeros(withoutSentence(field));
}

/** For a setup that is a single parameter. */
export const oneField = (name: string, read = readField): SetupFields => ({
  read: (hash) => read(hash, name),
  print: (setup) => ({ [name]: setup }),
});

export const fieldsOfSetup = (mode: ModeId, setup: string | undefined): Record<string, string> =>
  (setup !== undefined && modeOf(mode).setup?.print(setup)) || {};

/** A save may hold its setup as it was typed, such as `01` for level 1. */
export function normalSetup(mode: ModeId, saved: string | undefined): string | undefined {
  return modeOf(mode).setup?.read(`?${joinFields(fieldsOfSetup(mode, saved))}`);
}
