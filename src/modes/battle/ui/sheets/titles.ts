export const TITLES = {
  book: 'Combo book',
  log: 'Log',
  hero: 'Your hero',
  enemies: 'Enemies',
  map: 'Map',
};

export type SheetName = keyof typeof TITLES;
