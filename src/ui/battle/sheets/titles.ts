export const TITLES = { book: 'Combo book', log: 'Log', hero: 'Your hero', enemies: 'Enemies' };

export type SheetName = keyof typeof TITLES;
