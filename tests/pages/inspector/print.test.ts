import { expect, it } from 'vitest';
import { InputError } from '../../../src/engine/input-error';
import { printContext } from '../../../src/pages/inspector/print';
import { DownloadError } from '../../../src/platform/download';

it.each([
  [new InputError({ type: 'notACell', text: 'z9' }), 'error: {type: "notACell", text: "z9"}'],
  [new DownloadError(), 'error: "DownloadError"'],
  [new TypeError('x is undefined'), 'error: "x is undefined"'],
])('prints %o by its code, its message or its name', (error, text) => {
  expect(printContext({ error })).toBe(text);
});
