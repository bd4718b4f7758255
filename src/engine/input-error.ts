import type { Problem } from './problem';

/** Something a person typed or followed is wrong. `describeError` puts it into words. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(JSON.stringify(problem));
    this.problem = problem;
  }
}

const LONGEST_QUOTE = 24;

/** Characters that command a terminal, break a line or reorder the text around them. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/**
 * All outside text passes through here on its way to a terminal or the screen. Controls become
 * JSON's escapes, so a JSON string keeps its meaning.
 */
export const harmless = (text: string): string =>
  text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** For text that is of no use in part, such as a seed or a file's name. */
export const quoteWhole = (text: string): string => harmless(JSON.stringify(text));

/** Quotes a person's text inside a message, on one line and at a readable length. */
export function quote(text: string): string {
  const [start] = new RegExp(`^.{0,${LONGEST_QUOTE}}`, 'su').exec(text) ?? [''];
  return quoteWhole(start === text ? text : `${start}…`);
}

/** One line that is safe to show: the platform's errors quote their input as it came. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return harmless(message.replace(/ *[\r\n][\r\n ]*/g, ' '));
}
