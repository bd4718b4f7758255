/** What a player is told when something is refused. The code that refuses gives only a code. */
import { expect } from 'vitest';
import { InputError } from '../../src/engine/input-error';
import { describeError } from '../../src/platform/words/problems';

function wordsFor(error) {
  expect(error).toBeInstanceOf(InputError);
  return describeError(error);
}

export function complaintOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return wordsFor(error);
  }
  return expect.unreachable('Nothing was refused.');
}

export const complaintFrom = (promise) =>
  promise.then(() => expect.unreachable('Nothing was refused.'), wordsFor);
