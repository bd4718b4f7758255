/** A command was typed wrongly. The command line speaks only English, so this holds its own words. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}
