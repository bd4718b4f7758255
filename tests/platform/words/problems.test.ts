import { expect, it } from 'vitest';
import '../../../src/app/modes';
import { InputError } from '../../../src/engine/input-error';
import { parseMove } from '../../../src/engine/notation';
import { DownloadError } from '../../../src/platform/download';
import { SpoilerError } from '../../../src/platform/links/link-errors';
import { describeError, problemTables } from '../../../src/platform/words/problems';
import { complaintOf } from '../../support/complaints';

it('has words for each type of problem in only one table', () => {
  // Modes that share their rules may share a table too.
  const types = [...new Set(problemTables())].flatMap((table) => Object.keys(table));
  expect(types).toContain('noMatch');
  expect(types.filter((type, index) => types.indexOf(type) !== index)).toEqual([]);
});

it.each([
  [new DownloadError(), 'Part of the game could not be downloaded. Check your connection.'],
  [new InputError({ type: 'movesLost' }), 'The earlier moves of this game could not be read.'],
  [
    new SpoilerError('daily', '2026-12-25', '2026-12-25'),
    'This is today’s Daily. The link opens once your own attempt is over.',
  ],
  [
    new SpoilerError('daily', '2026-12-26', '2026-12-25'),
    'This is the Daily of December 26, 2026, which has not begun where you are. The link opens once your own attempt is over.',
  ],
  [new TypeError('x is\nundefined\u202e'), 'x is undefined\\u202e'],
])('describes %o', (error, words) => expect(describeError(error)).toBe(words));

it('escapes outside text once, and reads no placeholder in it', () => {
  expect(complaintOf(() => parseMove('{example}\\\u202e'))).toBe(
    '"{example}\\\\\\u202e" is not a move. Write two cells, such as c3-d3.',
  );
});
