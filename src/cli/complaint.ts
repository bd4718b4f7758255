import { describeError } from '../platform/words/problems';

/**
 * What was wrong, for a terminal. A message isolates right-to-left text with two controls, which a
 * terminal may print. Any that were in the input are escapes by now, and stay.
 */
export const complaintAbout = (error: unknown): string =>
  describeError(error).replace(/[\u2068\u2069]/g, '');
