import { msg } from '../../../../engine/message';

export const TITLES = {
  book: msg('Combo book'),
  log: msg('Log', 'the list of what has happened in a Battle run'),
  hero: msg('Your hero'),
  enemies: msg('Enemies'),
  map: msg('Map'),
};

export type SheetName = keyof typeof TITLES;
