/** A game's setup is a level's number, or `date=` and the date of a Daily Level. */
const DATED = 'date=';

export const setupOfDay = (date: string): string => DATED + date;

/** As it was typed, so it may be no date. Undefined if the setup asks for a level by its number. */
export const dateIn = (setup = ''): string | undefined =>
  setup.startsWith(DATED) ? setup.slice(DATED.length) : undefined;
