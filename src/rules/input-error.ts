/** Something a person typed or followed is wrong. The message names the cause and is safe to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

const LONGEST_QUOTE = 24;

/** Quotes a person's text inside a message, on one line and at a readable length. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
